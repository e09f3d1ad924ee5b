import { clamp, distance, type Point } from '@/game/engine/math';
import { findAim, targetsOf } from '@/game/kuvid/forecast';
import { AIM_LIMIT, AIM_STEP } from '@/game/kuvid/measures';
import type { State } from '@/game/kuvid/state';

/** How far from its target a press may be, in field units: about 25 pixels on an upright phone. */
const REACH = 80;

/** The step of the aim that is nearest to a direction. */
export function aimAlong({ x, y }: Point): number {
  const degrees = (Math.atan2(x, -y) * 180) / Math.PI;
  return clamp(Math.round(degrees / AIM_STEP) * AIM_STEP, -AIM_LIMIT, AIM_LIMIT);
}

/** Straight at a place on the field. */
export function aimToward({ shooter }: State, place: Point): number {
  return aimAlong({ x: place.x - shooter.x, y: place.y - shooter.y });
}

/** For a click or a tap: ahead of the target that is nearest to it, or else straight at it. */
export function aimToHit(state: State, place: Point): number {
  const { load } = state;
  if (!load) return aimToward(state, place);
  const nearest = targetsOf(state, load)
    .filter((target) => distance(target, place) <= REACH)
    .sort((a, b) => distance(a, place) - distance(b, place));
  return findAim(state, load, nearest.slice(0, 1)) ?? aimToward(state, place);
}
