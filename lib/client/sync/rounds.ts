// A round that this browser has begun is fetched once it is over, even if the tab was closed meanwhile.
import { type RoundRun, TOKEN_HEADER } from '@/lib/formats/api';
import { api, hasStatus } from '../api';
import { database, type OpenRound, transact } from '../storage/database';
import { currentOwner } from '../storage/owner';
import { storeRun } from '../storage/runs';

const KEPT_ROUNDS = 50;

type RoundKey = Omit<OpenRound, 'owner'>;

const isSame = (one: RoundKey, other: RoundKey): boolean =>
  one.code === other.code && one.number === other.number && one.token === other.token;

async function openRounds(): Promise<OpenRound[]> {
  return ((await (await database()).get('settings', 'rounds')) as OpenRound[] | undefined) ?? [];
}

function change(changed: (rounds: OpenRound[], owner: string) => OpenRound[]): Promise<void> {
  return transact(async (each) => {
    const rounds = ((await each.objectStore('settings').get('rounds')) as OpenRound[] | undefined) ?? [];
    await each.objectStore('settings').put(changed(rounds, await currentOwner(each)), 'rounds');
  });
}

/** The round stays with whoever began it, even if another tab changes the account. */
export function noteRound(round: RoundKey): Promise<void> {
  return change((rounds, owner) =>
    rounds.some((each) => isSame(each, round))
      ? rounds
      : [...rounds, { ...round, owner }].slice(-KEPT_ROUNDS),
  );
}

/** Gives its run's id. */
export async function fetchRound(round: RoundKey): Promise<string> {
  const { code, number, token } = round;
  const forget = (): Promise<void> => change((rounds) => rounds.filter((each) => !isSame(each, round)));
  try {
    const { summary, recording } = await api<RoundRun>('GET', `/rooms/${code}?round=${number}`, {
      headers: { [TOKEN_HEADER]: token },
    });
    const noted = (await openRounds()).find((each) => isSame(each, round));
    if (noted) await storeRun(summary, recording, noted.owner).then(forget);
    return summary.id;
  } catch (error) {
    if (hasStatus(error, 403, 404, 410)) await forget();
    throw error;
  }
}

/** Never rejects. Tells whether any is still to be fetched. */
export async function fetchRounds(): Promise<boolean> {
  const rounds = await openRounds().catch(() => []);
  const results = await Promise.allSettled(rounds.map(fetchRound));
  return results.some((result) => result.status === 'rejected' && hasStatus(result.reason, 409));
}
