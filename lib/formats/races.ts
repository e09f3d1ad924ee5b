// A room for two, as the `/api/races` routes speak of it.
import type { AnyConfig } from '@/game/engine/definition';
import type { Log } from '@/game/engine/recording';
import type { RaceResult } from '@/game/engine/two-player-formats';
import type { Forfeit } from './rooms';

/** One of a room's two seats. */
export type Side = 0 | 1;
export type Pair<Each> = [Each, Each];

/** `<token>.<visit>`. The token is the seat's secret, and each load of the page is a new visit. */
export const SEAT_HEADER = 'kuvid-seat';

export interface CommandBatch {
  /** Counts a seat's batches in a round, from 1. */
  seq: number;
  throughTick: number;
  commands: Log;
}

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

interface DuelRound {
  number: number;
  seed: number;
  startAt: number;
  /** The two racers. */
  lanes: Pair<RacerView>;
  result?: RaceResult;
}

export interface DuelView {
  /** Rises with each change, so that an overtaken message can be told. */
  version: number;
  /** The server's clock. */
  now: number;
  game: string;
  rulesVersion: number;
  config: AnyConfig;
  players: Pair<{ name: string; isReady: boolean } | null>;
  round: DuelRound | null;
}

/** A room, and each seat's commands from a tick up to its `throughTick`. */
export interface DuelNews {
  room: DuelView;
  logs: Pair<{ fromTick: number; commands: Log }>;
}

export interface Admission extends DuelNews {
  side: Side;
  visit: number;
}
