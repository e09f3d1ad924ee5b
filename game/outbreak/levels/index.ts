import type { LevelText } from '../level';
import type { Briefing } from '../state';
import { capital } from './capital';
import { fjord } from './fjord';
import { harbour } from './harbour';
import { orbit } from './orbit';

const LEVELS_IN_CHAPTER = 15;

/** A level is frozen once released, since runs are replayed on it. */
export const LEVELS: readonly LevelText[] = [...harbour, ...fjord, ...capital, ...orbit];

/** From 0. */
export function chapterOf(number: number): number {
  return Math.max(0, Math.floor((number - 1) / LEVELS_IN_CHAPTER));
}

export function briefingOf({ name, tip, ship, boards, shots }: LevelText): Briefing {
  const rows = boards.flatMap(({ lattices }) => lattices).flatMap((lattice) => lattice.rows);
  const rescues = rows.join().split('@').length - 1;
  const aim = ship ? { bosses: 1 } : rescues > 0 ? { rescues } : { boards: boards.length };
  const limit = shots ? { shots } : !ship && boards.some(({ sink }) => sink) ? { breaches: 0 } : {};
  return { name, goal: { ...aim, ...limit }, ...(tip && { tip }) };
}
