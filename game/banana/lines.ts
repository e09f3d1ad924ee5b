import { type Cell, cellAt, CELLS, type Path, ringOf, RINGS, SPOKES } from './board';
import type { State } from './state';

export const SHORTEST_LINE = 3;

const SPOKE_TRACKS = CELLS.slice(0, SPOKES).map((first) => CELLS.filter((cell) => cell % SPOKES === first));
const RING_TRACKS = Array.from({ length: RINGS }, (_, ring) => CELLS.filter((cell) => ringOf(cell) === ring));

/** Each longest run of three or more of a colour, along a spoke or round a ring, in order along it. */
export function findLines({ board, gaps }: Pick<State, 'board' | 'gaps'>): Cell[][] {
  const lines: Cell[][] = [];
  const matches = (a: Cell, b: Cell): boolean => board[a]?.colour === board[b]?.colour;
  const scan = (track: readonly Cell[], goesOn: (from: Cell, to: Cell) => boolean): void => {
    let start = 0;
    track.forEach((cell, index) => {
      const next = track[index + 1];
      if (next !== undefined && goesOn(cell, next)) return;
      if (index + 1 - start >= SHORTEST_LINE) lines.push(track.slice(start, index + 1));
      start = index + 1;
    });
  };
  for (const track of SPOKE_TRACKS) scan(track, matches);
  const goesRound = (from: Cell, to: Cell): boolean => matches(from, to) && !gaps.includes(from);
  RING_TRACKS.forEach((track, ring) => {
    // The ring is read from where a run ends, so that no run is split by the wrap. A ring of one colour has no such place.
    const cut = 1 + track.findIndex((cell, spoke) => !goesRound(cell, cellAt(ring, spoke + 1)));
    scan([...track.slice(cut), ...track.slice(0, cut)], goesRound);
  });
  return lines;
}

/** For an open path, which a line that holds both its ends must run along. */
export function crosses(line: readonly Cell[], [from, to]: Path): boolean {
  return line.includes(from) && line.includes(to);
}
