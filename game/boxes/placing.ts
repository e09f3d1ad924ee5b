import { clamp, distance, type Point } from '../engine/math';
import { type Kind, TRAITS } from './kinds';
import { FIELD, type SeatIndex } from './measures';
import type { State } from './state';

/** A box that lands this near an enemy box takes this many beats to arrive. */
const ENEMY_NEAR = 100;
export const ARRIVAL_BEATS = 15;

const SPACING = 3;
/** No box lands further than this from where it was asked for, on either axis. */
const SCATTER = 66;

/** Steps from the middle of a square lattice, along one side. */
const STEPS = Array.from({ length: 11 }, (_, at) => at - 5);
/** The lattice's places, nearest first. */
const SPIRAL = STEPS.flatMap((y, row) =>
  STEPS.map((x, column) => ({
    row,
    column,
    square: x * x + y * y,
    ring: Math.max(Math.abs(x), Math.abs(y)),
  })),
).sort((a, b) => a.square - b.square || a.row - b.row || a.column - b.column);

/** A bit for each of `lines` that lies strictly between two bounds. */
function bitsBetween(lines: readonly number[], low: number, high: number): number {
  let bits = 0;
  for (let at = 0; at < lines.length; at++)
    if ((lines[at] as number) > low && (lines[at] as number) < high) bits |= 1 << at;
  return bits;
}

/** The nearest place to `wish` that no box or block takes up. */
export function findRoom(state: State, kind: Kind, wish: Point): Point | undefined {
  const { size } = TRAITS[kind];
  const half = size / 2;
  const gap = size + SPACING;
  const xs = STEPS.map((step) => clamp(wish.x + step * gap, half, FIELD.width - half));
  const ys = STEPS.map((step) => clamp(wish.y + step * gap, half, FIELD.height - half));
  // For each row, a bit for each place that is taken. One pass over a crowd then serves every place.
  const taken = STEPS.map(() => 0);
  const take = (left: number, top: number, right: number, bottom: number): void => {
    const columns = bitsBetween(xs, left - half, right + half);
    for (let row = 0; row < ys.length; row++)
      if ((ys[row] as number) > top - half && (ys[row] as number) < bottom + half)
        (taken[row] as number) |= columns;
  };
  for (const { left, top, right, bottom } of state.obstacles.block) take(left, top, right, bottom);
  const reach = SCATTER + size + TRAITS.wall.size / 2;
  for (const { x, y, size: side } of state.boxes)
    if (Math.abs(x - wish.x) < reach && Math.abs(y - wish.y) < reach)
      take(x - side / 2, y - side / 2, x + side / 2, y + side / 2);
  const place = SPIRAL.find(
    ({ row, column, ring }) => ring * gap <= SCATTER && !((taken[row] as number) & (1 << column)),
  );
  return place && { x: xs[place.column] as number, y: ys[place.row] as number };
}

export function arrivalBeat(state: State, seat: SeatIndex, place: Point): number {
  const isContested = state.boxes.some((box) => box.seat !== seat && distance(box, place) < ENEMY_NEAR);
  return state.beat + (isContested ? ARRIVAL_BEATS : 0);
}
