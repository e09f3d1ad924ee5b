import { onTestFinished, vi } from 'vitest';
import { database } from '@/lib/server/database/database';
import { freshStorage } from './site';

/** Points the server's code in this process at a site's storage, or at an empty one, until the test ends. */
export async function openDatabase(env = undefined) {
  if (!env) {
    const storage = await freshStorage();
    onTestFinished(storage.remove);
    env = storage.env;
  }
  for (const name of ['DATABASE_URL', 'KUVID_DATA_DIR']) vi.stubEnv(name, env[name]);
  const db = await database();
  onTestFinished(async () => {
    await db.destroy();
    globalThis[Symbol.for('kuvid database')].opening = undefined;
    vi.unstubAllEnvs();
  });
  return db;
}
