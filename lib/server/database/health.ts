import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { database } from './database';
import { lastWriteFault, storageFault } from './faults';

/** A trial write counts for this long, so that asking often costs the disk nothing. */
const TRIAL_MS = 1000;
/** A write that takes longer is waiting for a lock, which is no fault of the storage. */
const PATIENCE_MS = 300;
/** A full disk may still take the small trial, so a player's refused write counts for this long. */
const FAULT_MS = 5000;

async function tryWriting(): Promise<void> {
  const value = String(Date.now());
  await (
    await database()
  )
    .insertInto('secrets')
    .values({ name: 'health', value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

const trials = new LRUCache<'last', Promise<void>>({ max: 1, ttl: TRIAL_MS, memoMethod: tryWriting });

/** Throws unless the database can be read and written. */
export async function checkHealth(): Promise<void> {
  await (await database()).selectFrom('secrets').select('name').execute();
  await Promise.race([trials.memo('last'), sleep(PATIENCE_MS)]);
  if (performance.now() - lastWriteFault.at < FAULT_MS) throw storageFault(lastWriteFault.error);
}
