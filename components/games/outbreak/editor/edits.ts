// What each tool does to a board.
import { clamp, distance, type Point } from '@/game/engine/math';
import { type Place, placesAround } from '@/game/outbreak/lattice/picture';
import { type Board, MOST } from '@/game/outbreak/level';
import { CELL, FIELD, LINE } from '@/game/outbreak/measures';
import { cellsIn, EMPTY_PLAN, isAt, isInField, placeAt, type Plan, pointAt, withCells } from './grid';

/** The highest that a lattice can start. */
export const TOP = -1200;
const LOWEST_START = 760;

/** A board, and the index of the lattice in hand. One past the last stands for a lattice that has yet to be drawn. */
export interface Canvas {
  board: Board;
  chosen: number;
}

export const planOf = ({ board, chosen }: Canvas): Plan => board.lattices[chosen] ?? EMPTY_PLAN;

/** The index of the lattice that has a molecule or an anchor under a point, with the one in hand first. */
export function latticeAt({ board: { lattices }, chosen }: Canvas, point: Point): number | undefined {
  const isUnder = (plan?: Plan): boolean =>
    plan !== undefined &&
    cellsIn(plan).some((cell) => distance(pointAt(plan, cell), point) <= 0.58 * CELL.width);
  return [chosen, ...lattices.keys()].find((index) => isUnder(lattices[index]));
}

export function withPlan({ board, chosen }: Canvas, plan: Plan): Canvas {
  const lattices =
    plan.rows.length > 0 ? board.lattices.toSpliced(chosen, 1, plan) : board.lattices.toSpliced(chosen, 1);
  return { board: { ...board, lattices }, chosen: Math.min(chosen, Math.max(0, lattices.length - 1)) };
}

const isAllowed = (point: Point): boolean =>
  isInField(point) && point.y >= TOP && point.y <= Math.min(LOWEST_START, LINE);

function put(canvas: Canvas, places: Place[], sign: string | null): Canvas {
  const plan = planOf(canvas);
  const others = cellsIn(plan).filter((cell) => !places.some(isAt(cell)));
  const added =
    sign === null
      ? []
      : places.filter((place) => isAllowed(pointAt(plan, place))).map((place) => ({ ...place, sign }));
  return sign !== null && added.length === 0
    ? canvas
    : withPlan(canvas, withCells(plan, [...others, ...added]));
}

/** Paints a cell or, with null, erases it. On another lattice's molecule, it takes that lattice in hand. */
export function paint(canvas: Canvas, point: Point, sign: string | null): Canvas {
  const under = latticeAt(canvas, point);
  if (under === undefined && sign === null) return canvas;
  const held = { ...canvas, chosen: under ?? canvas.chosen };
  return put(held, [placeAt(planOf(held), point)], sign);
}

/** Paints all that is like the cell under a point, and joined to it. Empty cells must be closed in. */
export function fill(canvas: Canvas, point: Point, sign: string): Canvas | string {
  const held = { ...canvas, chosen: latticeAt(canvas, point) ?? canvas.chosen };
  const cells = cellsIn(planOf(held));
  const signAt = (place: Place): string | undefined => cells.find(isAt(place))?.sign;
  const start = placeAt(planOf(held), point);
  const area = [start];
  // An array's loop also visits what is added on the way.
  for (const place of area) {
    if (area.length > MOST.cells) return 'Fill needs a group of molecules, or a space that they close in.';
    area.push(
      ...placesAround(place).filter((next) => signAt(next) === signAt(start) && !area.some(isAt(next))),
    );
  }
  return put(held, area, sign);
}

export function move(canvas: Canvas, { x, y }: Point): Canvas {
  const plan = canvas.board.lattices[canvas.chosen];
  if (!plan) return canvas;
  return withPlan(canvas, {
    ...plan,
    x: clamp(Math.round(plan.x + x), 0, FIELD.width),
    y: clamp(Math.round(plan.y + y), TOP, LOWEST_START),
  });
}
