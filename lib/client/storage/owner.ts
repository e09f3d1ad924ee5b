import type { Account } from '@/lib/formats/api';
import { announceChange } from './changes';
import { documentsOf, KINDS, storeOf } from './collections';
import { database, transact } from './database';
import { dropRuns, putRuns, restampRuns } from './records';
import { type Change, type Departure, GUEST, type Owner } from './schema';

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

export async function readOwner(id: string, change?: Change): Promise<Owner> {
  return (
    (await (change ? change.objectStore('owners').get(id) : (await database()).get('owners', id))) ?? { id }
  );
}

export async function changeOwner(change: Change, id: string, changes: Partial<Owner>): Promise<void> {
  await change.objectStore('owners').put({ ...(await readOwner(id, change)), ...changes });
}

/** Moves all that one owner has to an account, as things that the server has yet to get. */
async function handOver(change: Change, from: string, owner: string): Promise<void> {
  for (const kind of KINDS)
    for (const each of await documentsOf(change, kind, from))
      await storeOf(change, kind).put({ ...each, owner, revision: 0, pending: !each.automatic });
  const runs = change.objectStore('runs');
  for (const run of await runs.index('owner').getAll(from)) {
    await runs.delete([from, run.id]);
    const pending = (await change.objectStore('recordings').getKey(run.id)) !== undefined;
    if (!(await runs.getKey([owner, run.id]))) await putRuns(change, [{ ...run, owner, pending }]);
  }
  await restampRuns(change);
  for (const each of await change.objectStore('challenges').index('owner').getAll(from))
    await change
      .objectStore('challenges')
      .put({ ...each, owner, ...(from !== GUEST && { resendUntil: Date.now() }) });
  for (const each of await change.objectStore('rounds').index('owner').getAll(from))
    await change.objectStore('rounds').put({ ...each, owner });
  const [giver, taker] = [await readOwner(from, change), await readOwner(owner, change)];
  await changeOwner(change, owner, { seenReplies: { ...giver.seenReplies, ...taker.seenReplies } });
  await change.objectStore('owners').delete(from);
}

/** Whoever signs in takes over what the guest has, so the next person sees none of it. */
export async function storeAccount(account: Account | null, departure?: Departure): Promise<void> {
  await transact(async (change) => {
    await change.objectStore('account').put(account, 'current');
    if (departure) await change.objectStore('account').put(departure, 'departure');
    if (!account) return;
    await changeOwner(change, account.id, { name: account.name });
    await handOver(change, GUEST, account.id);
  });
  announceChange();
}

/** For an account that a restore has lost, and that its player has made again. */
export async function adoptOwner(lost: string, account: string): Promise<void> {
  await transact((change) => handOver(change, lost, account));
  announceChange({ upload: true });
}

/** The accounts that have been here, but are not signed in. */
export async function hiddenOwners(): Promise<Owner[]> {
  const current = await currentOwner();
  return (await (await database()).getAll('owners')).filter(({ id }) => id !== GUEST && id !== current);
}

/** For an account that has been deleted. */
export function forgetOwner(owner: string): Promise<void> {
  return transact(async (change) => {
    for (const kind of KINDS)
      for (const { id } of await documentsOf(change, kind, owner)) await kind.drop(change, id);
    const runs = await change.objectStore('runs').index('owner').getAllKeys(owner);
    await dropRuns(
      change,
      owner,
      runs.map(([, id]) => id),
    );
    for (const name of ['challenges', 'rounds'] as const)
      for (const key of await change.objectStore(name).index('owner').getAllKeys(owner))
        await change.objectStore(name).delete(key);
    await change.objectStore('owners').delete(owner);
  });
}

/** What the guest last asked to be called. With storage blocked, that is not remembered. */
export function guestNickname(): Promise<string | undefined> {
  return readOwner(GUEST).then(
    ({ name }) => name,
    () => undefined,
  );
}

export function keepNickname(name: string): Promise<void> {
  return transact((change) => changeOwner(change, GUEST, { name })).catch(() => {});
}
