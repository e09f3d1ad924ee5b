// An online room for two, as its routes speak of it.
import type { AnyConfig } from '@/game/engine/definition';
import type { Log } from '@/game/engine/recording';
import type { RaceResult } from '@/game/engine/two-player-formats';

/** One of a room's two seats. */
export type Side = 0 | 1;
export type Pair<Each> = [Each, Each];

export const SIDES = [0, 1] as const;
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const COUNTDOWN_MS = 3000;
/** For a player who has dropped or fallen behind. */
export const GRACE_MS = 20_000;
/** A log this near the clock has caught up. */
export const KEEPING_UP_MS = 5000;

/** `<token>.<visit>`. The token is the seat's secret, and each load of the page is a new visit. */
export const SEAT_HEADER = 'kuvid-seat';

export interface CommandBatch {
  /** Counts a seat's batches in a round, from 1. */
  seq: number;
  throughTick: number;
  commands: Log;
}

export type Forfeit = 'left' | 'late' | 'ahead' | 'ignored';

export interface RacerView {
  name: string;
  seq: number;
  throughTick: number;
  /** How far the server has replayed it, which stops where its game ends. */
  ticks: number;
  isOver: boolean;
  /** The attacks that this seat has sent, in order. */
  sent: string[];
  /** When it forfeits unless it catches up. */
  deadline: number;
  forfeit?: Forfeit;
}

export interface RoundView {
  number: number;
  seed: number;
  startAt: number;
  /** The two racers. */
  lanes: Pair<RacerView>;
  result?: RaceResult;
}

export interface RoomView {
  /** Rises with each change, so that an overtaken message can be told. */
  version: number;
  /** The server's clock. */
  now: number;
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  players: Pair<{ name: string; isReady: boolean } | null>;
  round: RoundView | null;
}

/** A room, and each seat's commands from a tick up to its `throughTick`. */
export interface RoomNews {
  room: RoomView;
  logs: Pair<{ fromTick: number; commands: Log }>;
}

export interface Admission extends RoomNews {
  side: Side;
  visit: number;
}
