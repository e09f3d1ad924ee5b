import { clamp, distance, type Point } from '../engine/math';
import { isCovered } from './geometry';
import { type Kind, TRAITS } from './kinds';
import { FIELD, type SeatIndex } from './measures';
import type { State } from './state';

/** A box that lands this near an enemy box takes this many beats to arrive. */
export const ENEMY_NEAR = 100;
export const ARRIVAL_BEATS = 15;

const SPACING = 3;
/** No box lands further than this from where it was asked for, on either axis. */
const SCATTER = 66;

/** Steps from the middle of an 11 × 11 lattice, nearest first. */
const SPIRAL = Array.from({ length: 121 }, (_, at) => ({
  at,
  x: (at % 11) - 5,
  y: Math.floor(at / 11) - 5,
})).sort((a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y || a.at - b.at);

/** The nearest place to `wish` that no box or block takes up. */
export function findRoom(state: State, kind: Kind, wish: Point): Point | undefined {
  const { size } = TRAITS[kind];
  const reach = SCATTER + size + TRAITS.wall.size / 2;
  const near = state.boxes.filter(({ x, y }) => Math.abs(x - wish.x) < reach && Math.abs(y - wish.y) < reach);
  for (const step of SPIRAL) {
    const [dx, dy] = [step.x * (size + SPACING), step.y * (size + SPACING)];
    if (Math.max(Math.abs(dx), Math.abs(dy)) > SCATTER) continue;
    const x = clamp(wish.x + dx, size / 2, FIELD.width - size / 2);
    const y = clamp(wish.y + dy, size / 2, FIELD.height - size / 2);
    const isTaken =
      isCovered(state.obstacles.block, x, y, size / 2) ||
      near.some((box) => Math.max(Math.abs(box.x - x), Math.abs(box.y - y)) < (box.size + size) / 2);
    if (!isTaken) return { x, y };
  }
  return undefined;
}

export function arrivalBeat(state: State, seat: SeatIndex, place: Point): number {
  const isContested = state.boxes.some((box) => box.seat !== seat && distance(box, place) < ENEMY_NEAR);
  return state.beat + (isContested ? ARRIVAL_BEATS : 0);
}
