// A round that this browser has begun is fetched once it is over, even if the tab was closed meanwhile.
import { type RoundRun, TOKEN_HEADER } from '@/lib/formats/api';
import { api, hasStatus } from '../api';
import { database, transact } from '../storage/database';
import { currentOwner } from '../storage/owner';
import { storeRun } from '../storage/runs';
import type { OpenRound } from '../storage/schema';

type RoundKey = Omit<OpenRound, 'owner'>;

const keyOf = ({ code, number, token }: RoundKey): [string, number, string] => [code, number, token];

/** The round stays with whoever began it, even if another tab changes the account. */
export function noteRound(round: RoundKey): Promise<void> {
  return transact(async (change) => {
    const rounds = change.objectStore('rounds');
    if (!(await rounds.getKey(keyOf(round))))
      await rounds.put({ ...round, owner: await currentOwner(change) });
  });
}

/** Gives its run's id. */
export async function fetchRound(round: RoundKey): Promise<string> {
  const { code, number, token } = round;
  const forget = async (): Promise<void> => (await database()).delete('rounds', keyOf(round));
  try {
    const { summary, recording } = await api<RoundRun>('GET', `/rooms/${code}?round=${number}`, {
      headers: { [TOKEN_HEADER]: token },
    });
    const noted = await (await database()).get('rounds', keyOf(round));
    if (noted) await storeRun(summary, recording, noted.owner).then(forget);
    return summary.id;
  } catch (error) {
    if (hasStatus(error, 403, 404, 410)) await forget();
    throw error;
  }
}

/** Never rejects. Tells whether any is still to be fetched. */
export async function fetchRounds(): Promise<boolean> {
  const rounds = await database().then(
    (db) => db.getAll('rounds'),
    () => [],
  );
  const results = await Promise.allSettled(rounds.map(fetchRound));
  return results.some((result) => result.status === 'rejected' && hasStatus(result.reason, 409));
}
