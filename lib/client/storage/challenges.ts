import { v4 as uuid } from 'uuid';
import { announceChange } from './changes';
import { database, transact } from './database';
import { changeOwner, currentOwner, readOwner } from './owner';
import { GUEST, type StoredChallenge } from './schema';

/** The player's, newest first. None while storage is blocked. */
export async function challengesMadeHere(): Promise<StoredChallenge[]> {
  try {
    const all = await (await database()).getAllFromIndex('challenges', 'owner', await currentOwner());
    return all.sort((a, b) => (b.request?.madeAt ?? 0) - (a.request?.madeAt ?? 0));
  } catch {
    return [];
  }
}

/** Stores a challenge's key before it is sent, so that one whose answer is lost still has an owner. Gives the key. */
export async function keyForChallenge(run: string, answers?: string, name?: string): Promise<string> {
  const known = (await challengesMadeHere()).find(
    ({ request }) => request?.run === run && request.answers === answers && request.name === name,
  );
  const key = known?.id ?? uuid();
  if (known) return key;
  await transact(async (change) => {
    const owner = await currentOwner(change);
    const request = { key, run, answers, name, madeAt: Date.now() };
    await change.objectStore('challenges').put({ id: key, owner, request, isGuests: owner === GUEST });
  }).catch(() => {});
  return key;
}

export async function changeChallenge(id: string, changes: Partial<StoredChallenge>): Promise<void> {
  await transact(async (change) => {
    const stored = await change.objectStore('challenges').get(id);
    if (stored) await change.objectStore('challenges').put({ ...stored, ...changes });
  }).then(
    () => announceChange(),
    () => {},
  );
}

export async function forgetChallenge(code: string): Promise<void> {
  for (const each of await challengesMadeHere())
    if (each.code === code) await (await database()).delete('challenges', each.id);
  announceChange();
}

export async function seenReplies(): Promise<Record<string, number>> {
  return (
    (
      await currentOwner()
        .then(readOwner)
        .catch(() => undefined)
    )?.seenReplies ?? {}
  );
}

export function noteRepliesSeen(code: string, count: number): Promise<void> {
  return transact(async (change) => {
    const owner = await readOwner(await currentOwner(change), change);
    await changeOwner(change, owner.id, { seenReplies: { ...owner.seenReplies, [code]: count } });
  }).catch(() => {});
}
