import { sumOf } from '../engine/math';
import { type Cell, CELLS } from './board';
import { crosses, findLines } from './lines';
import type { BonusPath, State, Tally } from './state';

export const POINTS = { swap: -5, piece: 5, lastSpecial: 300 } as const;

interface Clear {
  lines: Cell[][];
  cells: Cell[];
  bonus: BonusPath['kind'] | null;
  points: Pick<Tally, 'lines' | 'combos' | 'doubles' | 'wipes'>;
}

/** What a board's lines would clear and score. */
export function appraise(state: Pick<State, 'board' | 'gaps' | 'bonus'>): Clear | undefined {
  const { board, bonus } = state;
  const lines = findLines(state);
  if (lines.length === 0) return undefined;
  const crossing = bonus ? lines.find((line) => crosses(line, bonus.path)) : undefined;
  const kind = bonus && crossing ? bonus.kind : null;
  const wipedColour = bonus && kind === 'wipe' ? board[bonus.path[0]]?.colour : undefined;
  const lined = new Set(lines.flat());
  const cells = CELLS.filter((cell) => lined.has(cell) || board[cell]?.colour === wipedColour);
  const plain = sumOf(lines, (line) => POINTS.piece * line.length);
  const points = {
    lines: plain,
    combos: plain * (lines.length - 1),
    doubles: crossing && kind === 'double' ? POINTS.piece * crossing.length * lines.length : 0,
    wipes: POINTS.piece * (cells.length - lined.size),
  };
  return { lines, cells, bonus: kind, points };
}

export function totalOf(points: Partial<Tally>): number {
  return sumOf(Object.values(points), (each) => each);
}
