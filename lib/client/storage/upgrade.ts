import type { IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { Change, Stores, WholeSave } from './database';
import { putRuns, putSave } from './records';

export const VERSION = 2;

/** Brings an empty database, or an older release's, up to date. It is one transaction, so a failure loses nothing. */
export async function upgrade(
  db: IDBPDatabase<Stores>,
  from: number,
  upgrading: IDBPTransaction<Stores, StoreNames<Stores>[], 'versionchange'>,
): Promise<void> {
  if (from < 1) {
    db.createObjectStore('saves', { keyPath: 'id' }).createIndex('owner', 'owner');
    db.createObjectStore('runs', { keyPath: ['owner', 'id'] }).createIndex('owner', 'owner');
    for (const name of ['recordings', 'cursors', 'settings', 'account'] as const) db.createObjectStore(name);
  }
  for (const name of ['logs', 'checkpoints', 'runList'] as const) db.createObjectStore(name);
  upgrading.objectStore('runs').createIndex('unsentBy', 'unsentBy');

  // In version 1 a save holds its whole recording.
  const change = upgrading as unknown as Change;
  const saves = change.objectStore('saves');
  for (const id of await saves.getAllKeys())
    await putSave(change, (await saves.get(id)) as unknown as WholeSave);
  const runs = await change.objectStore('runs').getAll();
  await putRuns(
    change,
    runs.filter(({ pending }) => pending),
  );
}
