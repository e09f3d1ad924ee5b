import * as z from 'zod';
import type { GameDefinition, Tagged } from './definition';
import { isOver, type Playthrough } from './playthrough';
import type { Recording } from './recording';

export type Side = 0 | 1;
export type Pair<Each> = [Each, Each];

export const SIDES = [0, 1] as const;
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** How far one field has got. */
export interface Progress {
  ticks: number;
  isOver: boolean;
  /** If so, on its last tick. */
  hasWon: boolean;
  score: number;
}

export const raceResult = z.object({
  /** Null for a draw. */
  winner: z.literal([0, 1]).nullable(),
  reason: z.enum(['goal', 'score', 'forfeit']),
});

export type RaceResult = z.infer<typeof raceResult>;

export interface RaceRecording {
  format: Recording['format'];
  seats: Pair<Recording>;
  result: RaceResult;
}

export function progressOf({ game, state, ticks }: Playthrough): Progress {
  return {
    ticks,
    isOver: game.isOver(state),
    hasWon: game.race?.hasWon(state) ?? false,
    score: game.score(state),
  };
}

/** The earlier tick wins, and else the higher score. Gives nothing while either could still change it. */
export function judge([first, second]: Pair<Progress>): RaceResult | undefined {
  const beats = (one: Progress, other: Progress): boolean =>
    one.hasWon && (other.hasWon ? one.ticks < other.ticks : other.isOver || other.ticks >= one.ticks);
  if (beats(first, second)) return { winner: 0, reason: 'goal' };
  if (beats(second, first)) return { winner: 1, reason: 'goal' };
  if (!first.isOver || !second.isOver) return undefined;
  return {
    winner: first.score === second.score ? null : first.score > second.score ? 0 : 1,
    reason: 'score',
  };
}

export function resultOf(playthrough: Playthrough): RaceResult | undefined {
  return playthrough.rival && judge([progressOf(playthrough), progressOf(playthrough.rival)]);
}

/** Whether a game is over, or a race decided. */
export function isFinished(playthrough: Playthrough): boolean {
  return playthrough.rival ? resultOf(playthrough) !== undefined : isOver(playthrough);
}

/** The commands that bring a field the attacks that it has not had yet. */
export function incomingFor(game: GameDefinition, state: unknown, sent: readonly string[]): Tagged[] {
  const received = game.race?.receivedCount(state) ?? 0;
  return sent
    .slice(received)
    .map((attack, index) => ({ type: 'incoming', number: received + index + 1, attack }));
}

/** The same race, with one side's seat first. */
export function seenFrom(side: Side, { format, seats, result }: RaceRecording): RaceRecording {
  const winner = result.winner === null ? null : result.winner === side ? 0 : 1;
  return { format, seats: [seats[side], seats[otherSide(side)]], result: { ...result, winner } };
}
