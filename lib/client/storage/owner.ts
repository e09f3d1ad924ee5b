import type { Account } from '@/lib/formats/api';
import { announceChange } from './changes';
import { type Change, database, type Departure, GUEST, transact } from './database';
import { dropSave, putRuns, restampRuns } from './records';

/** Who was signed in when the server was last asked. It holds offline, and for all tabs. */
export async function storedAccount(change?: Change): Promise<Account | null> {
  const reading = change
    ? change.objectStore('account').get('current')
    : (await database()).get('account', 'current');
  return ((await reading) ?? null) as Account | null;
}

export async function currentOwner(change?: Change): Promise<string> {
  return (await storedAccount(change))?.id ?? GUEST;
}

export async function storedDeparture(): Promise<Departure | undefined> {
  return (await (await database()).get('account', 'departure')) as Departure | undefined;
}

export async function storeDeparture(departure: Departure): Promise<void> {
  await (await database()).put('account', departure, 'departure');
}

/** Whoever signs in takes over what the guest has, so the next person sees none of it. */
export async function storeAccount(account: Account | null, departure?: Departure): Promise<void> {
  await transact(async (change) => {
    await change.objectStore('account').put(account, 'current');
    if (departure) await change.objectStore('account').put(departure, 'departure');
    if (!account) return;
    const saves = change.objectStore('saves');
    const runs = change.objectStore('runs');
    for (const save of await saves.index('owner').getAll(GUEST))
      await saves.put({ ...save, owner: account.id });
    for (const run of await runs.index('owner').getAll(GUEST)) {
      await runs.delete([GUEST, run.id]);
      if (!(await runs.getKey([account.id, run.id]))) await putRuns(change, [{ ...run, owner: account.id }]);
    }
    await restampRuns(change);
  });
  announceChange();
}

/** The accounts that have something here, but are not signed in. */
export function hiddenOwners(): Promise<string[]> {
  return transact(async (change) => {
    const owners = new Set<string>();
    for (const name of ['saves', 'runs'] as const) {
      let cursor = await change.objectStore(name).index('owner').openKeyCursor(null, 'nextunique');
      for (; cursor; cursor = await cursor.continue()) owners.add(cursor.key);
    }
    const current = await currentOwner(change);
    return [...owners].filter((owner) => owner !== GUEST && owner !== current);
  });
}

/** For an account that has been deleted. */
export function forgetOwner(owner: string): Promise<void> {
  return transact(async (change) => {
    const saves = change.objectStore('saves');
    const runs = change.objectStore('runs');
    for (const id of await saves.index('owner').getAllKeys(owner)) await dropSave(change, id);
    for (const key of await runs.index('owner').getAllKeys(owner)) await runs.delete(key);
    const kept = new Set((await runs.getAllKeys()).map(([, id]) => id));
    const recordings = change.objectStore('recordings');
    for (const id of await recordings.getAllKeys()) if (!kept.has(id)) await recordings.delete(id);
    await change.objectStore('cursors').delete(owner);
    await restampRuns(change);
  });
}
