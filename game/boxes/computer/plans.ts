import { distance, type Point } from '../../engine/math';
import { nextBetween, nextIndex, pick, type Random } from '../../engine/random';
import { basesOf, homeOf } from '../bases';
import type { Kind } from '../kinds';
import { FIELD, type SeatIndex } from '../measures';
import type { State, Target } from '../state';

/** A squad is mostly of one kind, so that a person can read it and buy its counter. */
export function pickSquad(random: Random): Kind {
  return pick<Kind>(random, ['regular', 'regular', 'armored', 'armored', 'armored', 'ranged']);
}

export function nearestFreeBase(state: State, from: Point): Target | undefined {
  return basesOf(state, null).sort((a, b) => distance(a, from) - distance(b, from) || a.id - b.id)[0];
}

/** Somewhere in a seat's own quarter of the field. */
export function spotAtHome(random: Random, seat: SeatIndex): Point {
  const x = Math.round(nextBetween(random, 60, 460));
  const y = Math.round(nextBetween(random, 50, 230));
  return { x: seat % 2 === 0 ? x : FIELD.width - x, y: seat < 2 ? y : FIELD.height - y };
}

/** Where to buy next: on a free base, else at home or on a base that is held. */
export function pickRally(state: State, random: Random, seat: SeatIndex): Point {
  const held = basesOf(state, seat);
  const base = nearestFreeBase(state, homeOf(seat)) ?? held[nextIndex(random, held.length + 1)];
  return base ? { x: base.x, y: base.y } : spotAtHome(random, seat);
}
