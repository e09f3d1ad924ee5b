import { sumOf } from '../engine/math';
import { type Cell, CELLS } from './board';
import { type Blast, BLAST_POINTS, combine, type Forged, forgedBy, MOST_TIMES, setOff } from './forging';
import { crosses, findLines } from './lines';
import type { BonusPath, State, Tally } from './state';

export const POINTS = { swap: -5, piece: 5, lastSpecial: 300 } as const;

export interface Clear {
  lines: Cell[][];
  cells: Cell[];
  bonus: BonusPath['kind'] | null;
  forged: Forged[];
  blasts: Blast[];
  points: Partial<Tally>;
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
  return { lines, cells, bonus: kind, forged: [], blasts: [], points };
}

/** As `appraise`, in the Forging mode. `lit` are tools that go off by themselves. */
export function appraiseForging(
  state: Pick<State, 'board' | 'gaps' | 'bonus' | 'moved' | 'cascade'>,
  lit: readonly Cell[] = [],
): Clear | undefined {
  const { board, moved, cascade } = state;
  const { lines = [], cells: lined = [], bonus = null, points: plain = {} } = appraise(state) ?? {};
  const blasts = setOff(board, [...lined, ...lit], combine(board, moved));
  const cells = [...new Set([...lined, ...blasts.flatMap((blast) => blast.cells)])];
  if (cells.length === 0) return undefined;
  const points = {
    ...plain,
    blasts: BLAST_POINTS * (cells.length - lined.length) * Math.min(MOST_TIMES, blasts.length),
    cascades: totalOf(plain) * Math.min(MOST_TIMES - 1, cascade),
  };
  return { lines, cells, bonus, forged: forgedBy(lines, moved), blasts, points };
}

export function totalOf(points: Partial<Tally>): number {
  return sumOf(Object.values(points), (each) => each);
}
