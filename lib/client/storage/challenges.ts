import { announceChange } from './changes';
import { database, transact } from './database';

const KEPT_CODES = 200;

/** What this browser knows of challenges. An account's own are on the server. */
export interface ChallengeNotes {
  nickname: string;
  /** The codes of those made here as a guest, newest first. */
  codes: string[];
  /** By code: how many replies there were when it was last opened here. */
  seen: Record<string, number>;
}

const EMPTY: ChallengeNotes = { nickname: '', codes: [], seen: {} };

/** Empty while storage is blocked. */
export async function challengeNotes(): Promise<ChallengeNotes> {
  const stored = await database()
    .then((db) => db.get('settings', 'challenges'))
    .catch(() => undefined);
  return { ...EMPTY, ...stored };
}

async function change(changesOf: (notes: ChallengeNotes) => Partial<ChallengeNotes>): Promise<void> {
  await transact(async (each) => {
    const settings = each.objectStore('settings');
    const notes = { ...EMPTY, ...(await settings.get('challenges')) };
    await settings.put({ ...notes, ...changesOf(notes) }, 'challenges');
  }).then(
    () => announceChange(),
    () => {},
  );
}

export function noteGuestChallenge(code: string, nickname: string): Promise<void> {
  return change(({ codes }) => ({ nickname, codes: [...new Set([code, ...codes])].slice(0, KEPT_CODES) }));
}

export function noteRepliesSeen(code: string, count: number): Promise<void> {
  return change(({ seen }) => ({ seen: { ...seen, [code]: count } }));
}
