import * as z from 'zod';
import type { RunSummary } from './api';

/** A secret that a challenge's maker chooses. With it a guest removes the challenge, or takes it into an account. */
export const challengeKey = z.guid({ error: 'A challenge’s key is a UUID.' }).toLowerCase();

/** Of a guest's request. */
export const GUEST_CHALLENGE_KB = 1024;
/** A guest's challenge is kept for this long after it was last opened. */
export const GUEST_CHALLENGE_DAYS = 90;

/** A run, under a short code and a name. */
export interface ChallengeEntry {
  code: string;
  name: string;
  /** A guest's name is only what they typed. */
  isGuest: boolean;
  score: number;
}

export interface Challenge
  extends ChallengeEntry, Pick<RunSummary, 'game' | 'rulesVersion' | 'config' | 'seed' | 'ticks'> {
  /** If it is a reply: the challenge that began the exchange. */
  first?: string;
  /** Its replies and theirs, best first. */
  answers: ChallengeEntry[];
}

/** One of the player's own, as their profile lists it. */
export interface MadeChallenge extends Pick<Challenge, 'code' | 'game' | 'score'> {
  replies: number;
  /** Those of the replies that are not the asker's own. */
  repliesByOthers: number;
  /** Whether the account that asked has made it. */
  isOwn: boolean;
}

/** A replay's id is a run's, or one of these and then a name. */
export const REPLAY_PREFIX = { solution: 'solution-', challenge: 'challenge-', level: 'level-' } as const;

/** Of the picture that chat apps show for a challenge's link. */
export const CARD_SIZE = { width: 720, height: 378 };

/** What follows the prefix, if a replay's id is of this kind. */
export function codeInReplayId(kind: keyof typeof REPLAY_PREFIX, id: string = ''): string | undefined {
  return id.startsWith(REPLAY_PREFIX[kind]) ? id.slice(REPLAY_PREFIX[kind].length) : undefined;
}
