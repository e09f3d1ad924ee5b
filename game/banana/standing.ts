import { clamp, sumOf } from '../engine/math';
import { bandOf, paceOf } from './rating';
import { rulesIn } from './versions';

export const STANDINGS = [
  { name: 'Sweeper', specials: 3, gaps: 0 },
  { name: 'Stoker', specials: 4, gaps: 0 },
  { name: 'Striker', specials: 5, gaps: 0 },
  { name: 'Apprentice', specials: 6, gaps: 0 },
  { name: 'Journeyman', specials: 7, gaps: 0 },
  { name: 'Smith', specials: 8, gaps: 0 },
  { name: 'Master', specials: 9, gaps: 2 },
  { name: 'Legend', specials: 10, gaps: 3 },
] as const;

/** `standing` counts from 1. */
export function standingOf(standing: number): (typeof STANDINGS)[number] {
  return STANDINGS[standing - 1] ?? STANDINGS[0];
}

const RECENT_RUNS = 5;
/** How far each rating, from Booched up, moves the standing that it was earned at. */
const STEPS = [-1, -1, 0, 0, 1, 2];

/** From finished games, newest first. */
export function earnedStanding(
  runs: readonly { standing: number; seconds: number; score: number; rulesVersion: number }[],
): number {
  const recent = runs.slice(0, RECENT_RUNS);
  const earned = sumOf(
    recent,
    (run) => run.standing + (STEPS[bandOf(paceOf(run.score, run.seconds, rulesIn(run.rulesVersion)))] ?? 0),
  );
  return clamp(Math.round(earned / Math.max(1, recent.length)), 1, STANDINGS.length);
}
