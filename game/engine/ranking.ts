import * as z from 'zod';

/** How far one field has got. */
export interface Progress {
  ticks: number;
  isOver: boolean;
  /** Whether it has reached the goal. If so, on its last tick. */
  hasWon: boolean;
  score: number;
}

export const rankingSchema = z.object({
  /** Each field's place, from 1. Equals share a place. */
  places: z.array(z.int().min(1)),
  /** What decided the first place. */
  reason: z.enum(['goal', 'score', 'forfeit']),
});

export type Ranking = z.infer<typeof rankingSchema>;

/**
 * A race ends on the first tick on which a field reaches the goal, or when every game is over. Those at the goal rank
 * first, and otherwise the higher score. Gives nothing while any field could still get there as early.
 */
export function rank(fields: readonly Progress[]): Ranking | undefined {
  const finish = Math.min(...fields.map(({ hasWon, ticks }) => (hasWon ? ticks : Infinity)));
  if (fields.some(({ isOver, ticks }) => !isOver && ticks < finish)) return undefined;
  const isFirst = ({ hasWon, ticks }: Progress): boolean => hasWon && ticks === finish;
  const beats = (one: Progress, other: Progress): boolean =>
    isFirst(one) === isFirst(other) ? one.score > other.score : isFirst(one);
  return {
    places: placesOf(fields, beats),
    reason: fields.filter(isFirst).length === 1 ? 'goal' : 'score',
  };
}

/** Each one's place, from 1, where `beats` tells whether one ranks above another. */
export function placesOf<Each>(all: readonly Each[], beats: (one: Each, other: Each) => boolean): number[] {
  return all.map((each) => 1 + all.filter((other) => beats(other, each)).length);
}

/** The index of the one field in first place, or null if there is none or more than one. */
export function winnerOf({ places }: Ranking): number | null {
  return places.filter((place) => place === 1).length === 1 ? places.indexOf(1) : null;
}

/** Whether everyone forfeited. */
export function isAbandoned(ranking: Ranking): boolean {
  return ranking.reason === 'forfeit' && winnerOf(ranking) === null;
}
