// What the server answers, for both sides.
import type { AnyConfig } from '@/game/engine/definition';
import type { Recording } from '@/game/engine/recording';

/** A refusal, sent as `{error: {code, message}}`. Its message is a sentence for the player. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Names the account that a request is meant for, since another tab may have changed the cookie. */
export const ACCOUNT_HEADER = 'kuvid-account';

/** Carries a member's token, on a request for their round in a room. */
export const TOKEN_HEADER = 'kuvid-token';

export interface Account {
  id: string;
  name: string;
  hasPassword: boolean;
}

export interface Provider {
  id: string;
  name: string;
}

export interface SaveBody {
  name: string;
  revision: number;
  recording: Recording;
}

/** How many one request can fetch. */
export const SAVES_AT_ONCE = 20;

export interface SaveIndex {
  saves: {
    id: string;
    name: string;
    revision: number;
    game: string;
    savedAt: number;
    isFinished?: boolean;
  }[];
  deleted: { id: string; revision: number }[];
}

export interface RunSummary {
  id: string;
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  seed: number;
  ticks: number;
  score: number;
  ranked: boolean;
  /** If it is a race, and so on no leaderboard. */
  race?: {
    outcome: 'won' | 'lost' | 'drawn';
    rival: string;
    /** At a table, or with more than two: everyone, in the order of the ranking, and the player's place. */
    names?: string[];
    place?: number;
  };
  /** Another account had the very same run first, so this one is on no leaderboard. */
  isCopy?: true;
  finishedAt: number;
}

export type RunReceipt = Pick<RunSummary, 'id' | 'score' | 'isCopy'>;

export interface RunPage {
  runs: RunSummary[];
  /** The `after` that asks for the runs that follow. */
  cursor: number;
  hasMore: boolean;
}

export interface Replay extends RunSummary {
  player: string;
  /** In any shape that `parseRecording` reads. */
  recording: object;
}

/** A room's finished round, as one of its players' run. */
export interface RoundRun {
  summary: RunSummary;
  recording: object;
}

export interface Standing {
  rank: number;
  player: string;
  score: number;
  run: string;
  achievedAt: number;
  /** In games that have one: the player's choice of play, such as their weapons. */
  style?: string;
}

export interface Leaderboard {
  entries: Standing[];
  hasMore: boolean;
  you: Standing | null;
}

export const BOARD_PAGE = 20;
