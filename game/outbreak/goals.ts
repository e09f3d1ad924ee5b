import type { Tally } from './tally';

const LEAST = {
  molecules: (count: number) => `catch ${count} molecules`,
  longestChain: (count: number) => `hit ${count} in a row`,
  largestCatch: (count: number) => `take ${count} with one hit`,
  bankedHits: (count: number) => `make ${count} hits off the side walls`,
  powerups: (count: number) => `catch ${count} crystals`,
  blockers: (count: number) => `break ${count} blockers`,
  boards: (count: number) => `clear the sky${['', '', ' twice'][count] ?? ` ${count} times`}`,
  rescues: (count: number) => (count === 1 ? 'cut the vial loose' : `cut ${count} vials loose`),
  bosses: () => 'bring down the ship',
} satisfies Partial<Record<keyof Tally, (count: number) => string>>;

const MOST = {
  landings: (count: number) => `let no more than ${count} land`,
  breaches: () => 'let nothing reach the red line',
  shots: (count: number) => `fire no more than ${count} ${count === 1 ? 'shot' : 'shots'}`,
  misses: (count: number) => `miss no more than ${count} times`,
  blasts: (count: number) =>
    count === 0 ? 'be caught in no blast' : `be caught in no more than ${count} blasts`,
} satisfies Partial<Record<keyof Tally, (count: number) => string>>;

export type Counter = keyof typeof LEAST | keyof typeof MOST;
/** What must be reached by the level's end, and what may never be passed. */
export type Goal = Partial<Record<Counter, number>>;

export interface Progress {
  counter: Counter;
  count: number;
  bound: number;
  isLimit: boolean;
  holds: boolean;
}

const boundsOf = (goal: Goal): [Counter, number][] => Object.entries(goal) as [Counter, number][];

export function progressOf(goal: Goal, { tally }: { tally: Tally }): Progress[] {
  return boundsOf(goal).map(([counter, bound]) => {
    const count = tally[counter];
    const isLimit = counter in MOST;
    return { counter, count, bound, isLimit, holds: isLimit ? count <= bound : count >= bound };
  });
}

export function describeGoal(goal: Goal): string {
  const text = boundsOf(goal)
    .map(([counter, bound]) => ({ ...LEAST, ...MOST })[counter](bound))
    .join(', and ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
