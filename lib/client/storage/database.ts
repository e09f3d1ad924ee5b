import { type IDBPDatabase, openDB } from 'idb';
import type { Change, Stores } from './schema';
import { upgrade, VERSION } from './upgrade';

let opening: Promise<IDBPDatabase<Stores>> | undefined;

/** Rejects while storage is blocked, and tries again at the next call. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB('kuvid', VERSION, {
    upgrade: (db, from, _, change) => void upgrade(db, from, change).catch(() => change.abort()),
    // A newer release in another tab is waiting to upgrade the database.
    blocking() {
      void opening?.then((db) => db.close());
      forget();
    },
    terminated: forget,
  }) as Promise<unknown> as Promise<IDBPDatabase<Stores>>;
  opening.catch(forget);
  return opening;
}

/** All of it is stored or none, and no other tab writes in between. `work` may wait for storage only. */
export async function transact<Result>(
  work: (change: Change) => Promise<Result>,
  mode: 'readwrite' | 'readonly' = 'readwrite',
): Promise<Result> {
  const db = await database();
  const change = db.transaction([...db.objectStoreNames], mode) as Change;
  const [result] = await Promise.all([work(change), change.done]);
  return result;
}

/** Browsers clear a site's storage when they are short of room, and Safari after a week unused, unless they agree not to. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}
