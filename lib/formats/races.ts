// An online race, as both sides speak of it.
import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import type { Pair, RaceRecording, RaceResult, Side } from '@/game/engine/race';
import type { Recording } from '@/game/engine/recording';
import type { RunSummary } from './api';
import { boardKey, fingerprint } from './runs';

export const COUNTDOWN_MS = 3000;
/** For a player who has dropped or fallen behind. */
export const GRACE_MS = 20_000;
/** A log this near the clock has caught up. */
export const KEEPING_UP_MS = 5000;

/** What a rival is called once their account is gone. */
export const DELETED_PLAYER = 'a deleted player';

/** `<token>.<visit>`. The token is the seat's secret, and each load of the page is a new visit. */
export const SEAT_HEADER = 'kuvid-seat';

export type Log = Recording['commands'];

export interface Batch {
  /** Counts a seat's batches in a round, from 1. */
  seq: number;
  throughTick: number;
  commands: Log;
}

export type Forfeit = 'left' | 'late' | 'ahead' | 'ignored';

export interface LaneView {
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
  lanes: Pair<LaneView>;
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

/** A race in its first seat's history. Races are on no leaderboard. */
export function summariseRace(
  game: GameDefinition,
  race: RaceRecording,
  rival: string,
  finishedAt: number,
): RunSummary {
  const [{ rulesVersion, config, seed, ticks, score, commands }, other] = race.seats;
  const { winner } = race.result;
  const id = fingerprint([boardKey(game, other), seed, fingerprint([], other.commands), winner], commands);
  const outcome = winner === null ? 'drawn' : winner === 0 ? 'won' : 'lost';
  return {
    id,
    game: game.id,
    rulesVersion,
    config,
    seed,
    ticks,
    score,
    ranked: false,
    finishedAt,
    race: { outcome, rival },
  };
}

/** What to call each side of a race that was not run in a room. */
export function localNames(game: GameDefinition, config: AnyConfig): Pair<string> {
  const mode = game.race?.modeOf(config);
  return mode === 'keyboard' ? ['Player 1', 'Player 2'] : ['You', mode === 'computer' ? 'Computer' : 'Rival'];
}

export function describeRace({ outcome, rival }: NonNullable<RunSummary['race']>): string {
  return `${{ won: 'Won against', lost: 'Lost to', drawn: 'Drew with' }[outcome]} ${rival}`;
}
