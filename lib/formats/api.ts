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

/** Carries a secret that shows whose something is: a member's token in a room, or a challenge's key. */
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

/** What the host has restored last. */
export interface Restore {
  at: number;
  /** When its backup was made. */
  backupAt: number;
}

export interface RaceSummary {
  /** `abandoned` if everyone forfeited. */
  outcome: 'won' | 'lost' | 'drawn' | 'abandoned';
  place: number;
  /** In a room: everyone, in the order of the recording's ranking. An account that has been deleted is null. */
  names?: (string | null)[];
  /** At a table: the player's index in `names`, which is otherwise 0. */
  seat?: number;
  /** Of a table's round with no `seatScore`. The run's score is then the whole field's, and only a replay shows the player's. */
  isScoreUnknown?: true;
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
  /** In a game that can be won. */
  isWon?: true;
  /** If it is a race, and so on no leaderboard. */
  race?: RaceSummary;
  /** Another account had the very same run first, so this one is on no leaderboard. */
  isCopy?: true;
  finishedAt: number;
}

export type RunReceipt = Pick<RunSummary, 'id' | 'score' | 'isCopy'>;

export interface RunPage {
  runs: RunSummary[];
  /** The ids of those that the host has removed. */
  removed?: string[];
  /** The server does not know the `after` that was given, as when a backup has been restored. List all again. */
  isStale?: true;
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
  recording: Recording;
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

/** Where a score would stand on a board. */
export interface Prospect {
  rank: number;
  /** How many would be on the board, with this score among them. */
  of: number;
  /** The nearest better run of another player's. */
  rival: Standing | null;
}

export const BOARD_PAGE = 20;
