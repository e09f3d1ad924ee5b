import type { Point } from '../engine/math';
import type { Emit } from './commands';
import type { Config } from './config';
import { FIELD, type SeatIndex, SEATS } from './measures';
import type { State, Target } from './state';

export const BASE_SIZE = 50;
export const BASE_HEALTH = 500;
/** A `hitAt` long before the match. */
export const NEVER = -100;

/** A seat's corner, where its cursor starts. Each lies on a base of every layout. */
export function homeOf(seat: SeatIndex): Point {
  return { x: seat % 2 === 0 ? 150 : FIELD.width - 150, y: seat < 2 ? 75 : FIELD.height - 75 };
}

function basePlaces(count: Config['bases']): Point[] {
  if (count === 48)
    return Array.from({ length: 48 }, (_, at) => ({
      x: 50 + 100 * (at % 12),
      y: 75 + 150 * Math.floor(at / 12),
    }));
  return [...SEATS.map(homeOf), { x: FIELD.width / 2, y: FIELD.height / 2 }].slice(0, count);
}

export function layBases({ mode, bases }: Config): Target[] {
  const places = mode === 'quick' ? [] : basePlaces(bases);
  return places.map(({ x, y }, id) => ({
    id,
    x,
    y,
    seat: null,
    size: BASE_SIZE,
    health: BASE_HEALTH,
    hitAt: NEVER,
  }));
}

export function basesOf(state: State, seat: SeatIndex | null): Target[] {
  return state.bases.filter((base) => base.seat === seat);
}

export function capture(base: Target, seat: SeatIndex, emit: Emit): void {
  base.seat = seat;
  base.health = BASE_HEALTH;
  emit({ type: 'captured', seat, x: base.x, y: base.y });
}

export function claimFreeBase(state: State, seat: SeatIndex, { x, y }: Point, emit: Emit): void {
  const base = basesOf(state, null).find(
    (each) => Math.max(Math.abs(each.x - x), Math.abs(each.y - y)) <= BASE_SIZE / 2,
  );
  if (base) capture(base, seat, emit);
}
