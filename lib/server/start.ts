import { settings } from './settings';
import { database, nameOfDatabase } from './database/database';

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
    for (const keeper of [staticFiles(), pageCache()]) intercept('request', keeper);
  }
  serveRooms();
  // The last keeper is the first to see a request.
  intercept('request', monitor(settings().KUVID_METRICS_TOKEN));
  await database().then(
    () => log().info({ database: nameOfDatabase() }, 'Started'),
    (error: unknown) => logError(error, 'The database did not open, and will be tried again'),
  );
}
