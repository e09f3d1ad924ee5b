// Where the cells of a lattice's own grid lie on the field, and a lattice as a list of cells.
import type { Point } from '@/game/engine/math';
import { cellsOf, type Place } from '@/game/outbreak/lattice/picture';
import type { Board } from '@/game/outbreak/level';
import { CELL, FIELD } from '@/game/outbreak/measures';

export type Plan = Board['lattices'][number];

/** `sign` is as in a picture's row. */
export interface Cell extends Place {
  sign: string;
}

export const EMPTY_PLAN: Plan = {
  rows: [],
  x: FIELD.width / 2,
  y: 130,
  motion: { kind: 'still', reach: 1, seconds: 6 },
  isFixed: false,
};

const HALF = CELL.width / 2;

export const isAt =
  (place: Place) =>
  (other: Place): boolean =>
    other.across === place.across && other.down === place.down;

export function cellsIn({ rows }: Plan): Cell[] {
  return rows.flatMap((row, down) =>
    cellsOf(row).flatMap((sign, index, { length }) =>
      sign === '.' ? [] : { across: 2 * index + 1 - length, down, sign },
    ),
  );
}

export const pointAt = ({ x, y }: Plan, { across, down }: Place): Point => ({
  x: x + across * HALF,
  y: y + down * CELL.height,
});

/** The nearest place on a lattice's grid. */
export function placeAt(plan: Plan, { x, y }: Point): Place {
  const down = Math.round((y - plan.y) / CELL.height) + 0;
  const odd = (cellsOf(plan.rows[0] ?? '.').length + 1 + down) & 1;
  return { across: 2 * Math.round(((x - plan.x) / HALF - odd) / 2) + odd, down };
}

export const isInField = ({ x }: Point): boolean => x >= HALF - 5 && x <= FIELD.width - HALF + 5;

/** The lattice with these cells of its grid, drawn as tightly as they allow. */
export function withCells(plan: Plan, cells: Cell[]): Plan {
  const [first] = cells;
  if (!first) return { ...plan, rows: [] };
  const [acrosses, downs] = [cells.map(({ across }) => across), cells.map(({ down }) => down)];
  const [top, middle] = [Math.min(...downs), Math.round((Math.min(...acrosses) + Math.max(...acrosses)) / 2)];
  const rows = Array.from({ length: Math.max(...downs) - top + 1 }, (_, index) => {
    const down = top + index;
    const own = cells.filter((cell) => cell.down === down);
    const reach = Math.max(
      (first.across - middle + down - first.down) & 1,
      ...own.map(({ across }) => Math.abs(across - middle)),
    );
    return Array.from(
      { length: reach + 1 },
      (__, column) => own.find(isAt({ across: middle - reach + 2 * column, down }))?.sign ?? '.',
    ).join(' ');
  });
  return { ...plan, rows, x: plan.x + middle * HALF, y: plan.y + Math.round(top * CELL.height) };
}
