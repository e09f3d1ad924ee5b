import type { Point } from '../engine/math';
import { isInField } from './blockers';
import { touchesMolecule } from './collecting';
import { fall, hasLanded } from './falling';
import { AIM_LIMIT, AIM_STEP } from './measures';
import { turnRate } from './shooter';
import { fly, shotFrom } from './shots';
import type { Drop, Load, State } from './state';

/** How far things move between two looks ahead, in L: well under the size of a molecule. */
const LOOK = 0.04;

interface Hit extends Point {
  target: Drop;
  /** Ticks from now. */
  ticks: number;
}

/** What a load can hit: molecules of its element for an atom, blockers for a powerup. */
export function targetsOf(state: State, load: Load): Drop[] {
  return (load.atom ? state.molecules : state.blockers).filter((drop) => drop.element === load.element);
}

/** Where a shot fired `delay` ticks from now would meet a target, before any bounce. It ignores blockers. */
export function forecast(
  state: State,
  load: Load,
  angle: number,
  target: Drop,
  delay: number = 0,
): Hit | null {
  const { unit, stride } = state;
  const meets = load.atom ? touchesMolecule : isInField;
  const shot = shotFrom(state, load, angle);
  const drop = { ...target };
  const leap = (LOOK * unit) / stride;
  fall(drop, delay * stride, unit);
  for (let ticks = delay + leap; shot.bounces === 0 && drop.y < shot.y + unit / 2; ticks += leap) {
    fly(shot, leap, unit);
    fall(drop, LOOK * unit, unit);
    if (hasLanded(drop, unit)) break;
    if (meets(shot, drop, unit)) return { target, ticks, x: drop.x, y: drop.y };
  }
  return null;
}

/** The first of some targets that a shot fired now would hit. */
export function firstHit(state: State, load: Load, targets: readonly Drop[]): Hit | null {
  let first: Hit | null = null;
  for (const target of targets) {
    const hit = forecast(state, load, state.shooter.barrel, target);
    if (hit && (!first || hit.ticks < first.ticks)) first = hit;
  }
  return first;
}

/** The aim nearest to the barrel from which a shot would hit one of the targets, once the barrel is there. */
export function findAim(state: State, load: Load, targets: readonly Drop[]): number | null {
  const { aim, barrel } = state.shooter;
  for (let offset = 0; offset <= 2 * AIM_LIMIT; offset = offset > 0 ? -offset : AIM_STEP - offset) {
    const angle = aim + offset;
    if (Math.abs(angle) > AIM_LIMIT) continue;
    const delay = Math.ceil(Math.abs(angle - barrel) / turnRate(state));
    if (targets.some((target) => forecast(state, load, angle, target, delay))) return angle;
  }
  return null;
}

/** Where and in how many ticks a drop will come down to a height. */
export function arrival(state: State, target: Drop, y: number): Point & { ticks: number } {
  const drop = { ...target };
  const leap = 2 * LOOK * state.unit;
  let travelled = 0;
  for (; drop.y < y; travelled += leap) fall(drop, leap, state.unit);
  return { x: drop.x, y: drop.y, ticks: travelled / state.stride };
}
