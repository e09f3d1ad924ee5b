export const RINGS = 5;
export const SPOKES = 12;
export const COLOURS = 6;

/** A place on the board: 12 × its ring, from the hub outward, plus its spoke, clockwise from the top. */
export type Cell = number;
export const CELLS: readonly Cell[] = Array.from({ length: RINGS * SPOKES }, (_, cell) => cell);

/** Two neighbours: the second is next clockwise, or next outward. */
export type Path = readonly [Cell, Cell];

export const ringOf = (cell: Cell): number => Math.floor(cell / SPOKES);
export const spokeOf = (cell: Cell): number => cell % SPOKES;
export const cellAt = (ring: number, spoke: number): Cell => ring * SPOKES + ((spoke + SPOKES) % SPOKES);

export const RING_PATHS: readonly Path[] = CELLS.map((cell) => [
  cell,
  cellAt(ringOf(cell), spokeOf(cell) + 1),
]);
export const ALL_PATHS: readonly Path[] = [
  ...RING_PATHS,
  ...CELLS.slice(0, -SPOKES).map((cell): Path => [cell, cell + SPOKES]),
];

export function pathBetween(a: Cell, b: Cell): Path | undefined {
  return ALL_PATHS.find(([from, to]) => (from === a && to === b) || (from === b && to === a));
}

/** `gaps` are the cells whose clockwise path is missing. */
export function isOpen([from, to]: Path, gaps: readonly Cell[]): boolean {
  return ringOf(from) !== ringOf(to) || !gaps.includes(from);
}

export function areJoined(a: Cell, b: Cell, gaps: readonly Cell[]): boolean {
  const path = pathBetween(a, b);
  return path !== undefined && isOpen(path, gaps);
}

export function openPaths(gaps: readonly Cell[]): Path[] {
  return ALL_PATHS.filter((path) => isOpen(path, gaps));
}
