// A lattice is drawn as rows of text on a hex grid. Each row is centred, so their lengths are odd and even by turns.
import { type Element, ELEMENTS } from '../../elements/elements';
import type { Strain } from '../strains';

/** A molecule is its element's initial, and may be followed by its strain's sign. Spaces mean nothing. */
export const CELL_PATTERN = /[.#o*@]|[abgs][+!?~]?/g;

const STRAIN_SIGNS: Record<string, Strain | 'anchor'> = {
  '#': 'anchor',
  o: 'inert',
  '*': 'wild',
  '@': 'captive',
  '+': 'armoured',
  '!': 'volatile',
  '?': 'mutating',
  '~': 'spreading',
};

/** Half cells to the right of the picture's middle, and rows down from its first. */
export interface Place {
  across: number;
  down: number;
}

export interface Spot extends Place {
  kind: Strain | 'anchor';
  element: Element;
}

export const cellsOf = (row: string): string[] => row.match(CELL_PATTERN) ?? [];

export const elementOf = (initial: string): Element =>
  ELEMENTS.find((each) => each.startsWith(initial)) ?? 'alpha';

export function readPicture(rows: readonly string[]): Spot[] {
  return rows.flatMap((row, down) =>
    cellsOf(row).flatMap((cell, index, { length }): Spot[] => {
      if (cell === '.') return [];
      const kind = STRAIN_SIGNS[cell.slice(-1)] ?? 'plain';
      return [{ across: 2 * index + 1 - length, down, kind, element: elementOf(cell.charAt(0)) }];
    }),
  );
}

export function areNeighbours(one: Place, other: Place): boolean {
  const across = Math.abs(one.across - other.across);
  const down = Math.abs(one.down - other.down);
  return down === 0 ? across === 2 : down === 1 && across === 1;
}

/** The lowest come first. */
// prettier-ignore
const STEPS = [[-1, 1], [1, 1], [-2, 0], [2, 0], [-1, -1], [1, -1]] as const;

export function placesAround({ across, down }: Place): Place[] {
  return STEPS.map(([right, lower]) => ({ across: across + right, down: down + lower }));
}

/** The molecules of a picture that have no way to an anchor. */
export function unheldIn(spots: readonly Spot[]): Spot[] {
  const held = new Set(spots.filter(({ kind }) => kind === 'anchor'));
  // A set's loop also visits what is added on the way.
  for (const spot of held) for (const other of spots) if (areNeighbours(spot, other)) held.add(other);
  return spots.filter((spot) => !held.has(spot));
}
