import { onTestFinished } from 'vitest';
import { closeDatabase, database } from '@/lib/server/database/database';
import { applySettings, readSettings } from '@/lib/server/settings';
import { freshStorage } from './site';

/** Points the server's code in this process at a site's storage, or at an empty one, until the test ends. */
export async function openDatabase(env = undefined) {
  if (!env) {
    const storage = await freshStorage();
    onTestFinished(storage.remove);
    env = storage.env;
  }
  applySettings(readSettings(env));
  onTestFinished(closeDatabase);
  return database();
}
