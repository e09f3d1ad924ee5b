import { type Cell, cellAt, CELLS, openPaths, type Path, ringOf, RINGS, spokeOf, SPOKES } from './board';
import type { State } from './state';

type Position = Pick<State, 'board' | 'gaps'>;

/** Every three places in a line. */
const TRIPLES: readonly Cell[][] = CELLS.flatMap((cell) => {
  const [ring, spoke] = [ringOf(cell), spokeOf(cell)];
  const round = [0, 1, 2].map((step) => cellAt(ring, spoke + step));
  return ring + 2 < RINGS ? [round, [0, 1, 2].map((step) => cellAt(ring + step, spoke))] : [round];
});

/** The shortest walk that brings a piece of a colour to a place, round those that must stay. */
function walkTo({ board }: Position, paths: Path[], goal: Cell, colour: number, staying: Cell[]): Cell[] {
  const walks = [[goal]];
  const seen = new Set([goal, ...staying]);
  for (const walk of walks) {
    const [cell = goal] = walk;
    if (board[cell]?.colour === colour) return walk;
    for (const [from, to] of paths) {
      const next = from === cell ? to : to === cell ? from : goal;
      if (!seen.has(next)) walks.push([next, ...walk]);
      seen.add(next);
    }
  }
  // With no such piece to be had, a walk that is too long to be taken.
  return [...CELLS];
}

/** The most swaps that a special is worth. */
const MOST_SWAPS = 4;

/** The first swap of the shortest way to line up a special, if one is short enough. */
export function nextForSpecial(position: Position): Path | undefined {
  const { board, gaps } = position;
  const paths = openPaths(gaps);
  const plans = TRIPLES.flatMap((triple) => {
    const colour = triple.map((cell) => board[cell]).find((piece) => piece?.isSpecial)?.colour;
    const isBroken = triple
      .slice(0, 2)
      .some((cell, index) => triple[index + 1] !== cell + SPOKES && gaps.includes(cell));
    if (colour === undefined || isBroken) return [];
    const staying = triple.filter((cell) => board[cell]?.colour === colour);
    const walks: Cell[][] = [];
    for (const cell of triple.filter((each) => !staying.includes(each))) {
      walks.push(walkTo(position, paths, cell, colour, staying));
      staying.push(walks.at(-1)?.[0] ?? cell, cell);
    }
    const [from, to] = walks[0] ?? [];
    const swaps = walks.flat().length - walks.length;
    return from === undefined || to === undefined || swaps > MOST_SWAPS
      ? []
      : [{ path: [from, to] as const, swaps }];
  });
  return plans.sort((a, b) => a.swaps - b.swaps)[0]?.path;
}
