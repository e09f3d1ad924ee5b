import { database } from './database/database';
import { intercept } from './http/front-door';
import { pageCache } from './http/page-cache';
import { staticFiles } from './http/static-files';
import { serveRooms } from './rooms/serve';

/** Sets up all that runs beside Next, and migrates the database. Guests can play without that, so a failure is only reported. */
export async function start(): Promise<void> {
  if (process.env.NODE_ENV === 'production')
    for (const keeper of [staticFiles(), pageCache()]) intercept('request', keeper);
  serveRooms();
  await database().catch((error: Error) =>
    console.error(`The database did not open, and will be tried again: ${error.message || error}`),
  );
}
