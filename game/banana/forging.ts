// The Forging mode: long lines and crossings leave a tool behind, which clears more when it goes.
import { type Cell, CELLS, type Path, ringOf, spokeOf, SPOKES } from './board';
import type { Piece, Tool } from './state';

/** For each piece that tools clear, times the tools that go off together. */
export const BLAST_POINTS = 10;
export const MOST_TIMES = 4;
/** Scores are higher, so a rating is taken on a shorter time. */
export const FORGING_RATED_SECONDS = 10;

export interface Forged {
  cell: Cell;
  tool: Tool;
}

export interface Blast extends Forged {
  cells: Cell[];
}

/** Five make a colour tool, a crossing a ring tool, and four a spoke tool. It lies where the swap was, if it can. */
export function forgedBy(lines: readonly Cell[][], moved: Path | null): Forged[] {
  const forged: Forged[] = [];
  const spent = new Set<Cell[]>();
  for (const line of lines.toSorted((one, other) => other.length - one.length)) {
    if (spent.has(line)) continue;
    const crossing = lines.filter((other) => other !== line && other.some((cell) => line.includes(cell)));
    const corner = line.find((cell) => crossing.some((other) => other.includes(cell)));
    const cell = corner ?? line.find((each) => moved?.includes(each)) ?? line[line.length >> 1] ?? 0;
    const tool =
      line.length >= 5 ? 'colour' : crossing.length > 0 ? 'ring' : line.length === 4 ? 'spoke' : null;
    if (tool && forged.every((other) => other.cell !== cell)) forged.push({ cell, tool });
    for (const other of crossing) spent.add(other);
  }
  return forged;
}

/** `spread` is how many more spokes or rings it takes on each side. */
function reachOf(board: readonly Piece[], { cell, tool }: Forged, spread: number): Cell[] {
  return CELLS.filter((other) => {
    if (tool === 'colour') return board[other]?.colour === board[cell]?.colour;
    if (tool === 'ring') return Math.abs(ringOf(other) - ringOf(cell)) <= spread;
    const apart = Math.abs(spokeOf(other) - spokeOf(cell));
    return Math.min(apart, SPOKES - apart) <= spread;
  });
}

/**
 * Two tools that are swapped with each other go off at once. Rings and spokes are then three wide. With a colour tool, each
 * piece of that colour becomes the other tool, and two colour tools clear the board.
 */
export function combine(board: readonly Piece[], moved: Path | null): Blast[] {
  const pair = (moved ?? []).flatMap((cell) => {
    const tool = board[cell]?.tool;
    return tool ? { cell, tool } : [];
  });
  if (pair.length < 2) return [];
  const [colour, other] = [
    pair.find(({ tool }) => tool === 'colour'),
    pair.find(({ tool }) => tool !== 'colour'),
  ];
  if (!other) return pair.map((each) => ({ ...each, cells: [...CELLS] }));
  if (!colour) return pair.map((each) => ({ ...each, cells: reachOf(board, each, 1) }));
  const turned = [other.cell, ...reachOf(board, colour, 0).filter((cell) => cell !== other.cell)];
  return turned.map((cell) => ({ cell, tool: other.tool, cells: reachOf(board, { ...other, cell }, 0) }));
}

/** The first blasts, and those of every tool among `cells` or in another's way. */
export function setOff(board: readonly Piece[], cells: readonly Cell[], first: readonly Blast[]): Blast[] {
  const blasts = [...first];
  // A set's loop also visits what is added on the way.
  const hit = new Set([...cells, ...first.flatMap((blast) => blast.cells)]);
  for (const cell of hit) {
    const tool = board[cell]?.tool;
    if (!tool || blasts.some((blast) => blast.cell === cell)) continue;
    const blast = { cell, tool, cells: reachOf(board, { cell, tool }, 0) };
    blasts.push(blast);
    for (const other of blast.cells) hit.add(other);
  }
  return blasts;
}
