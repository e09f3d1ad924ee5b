import { database } from './database/database';
import { directSaves } from './http/direct-saves';
import { intercept } from './http/front-door';
import { pageCache } from './http/page-cache';
import { staticFiles } from './http/static-files';
import { log, logConsole, logError } from './monitoring/log';
import { monitor } from './monitoring/metrics';
import { serveRooms } from './rooms/serve';

/** Sets up all that runs beside Next, and migrates the database. Guests can play without that, so a failure is only reported. */
export async function start(): Promise<void> {
  if (process.env.NODE_ENV === 'production') {
    logConsole();
    for (const keeper of [staticFiles(), pageCache(), directSaves()]) intercept('request', keeper);
  }
  serveRooms();
  // The last keeper is the first to see a request.
  intercept('request', monitor(process.env.KUVID_METRICS_TOKEN?.trim()));
  await database().then(
    () => log().info({ database: process.env.DATABASE_URL ? 'PostgreSQL' : 'SQLite' }, 'Started'),
    (error: unknown) => logError(error, 'The database did not open, and will be tried again'),
  );
}
