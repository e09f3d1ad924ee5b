import { clamp, distance, type Point } from '@/game/engine/math';
import { findAim, targetsOf } from '@/game/kuvid/forecast';
import { AIM_LIMIT, AIM_STEP } from '@/game/kuvid/measures';
import type { State } from '@/game/kuvid/state';
import type { Pointer } from '@/lib/client/input/input';

/** How far off a finger may be, in field units: about 25 pixels on an upright phone. */
const FINGER_REACH = 80;

/** The step of the aim that is nearest to a direction. */
export function aimAlong({ x, y }: Point): number {
  const degrees = (Math.atan2(x, -y) * 180) / Math.PI;
  return clamp(Math.round(degrees / AIM_STEP) * AIM_STEP, -AIM_LIMIT, AIM_LIMIT);
}

/** A mouse aims exactly where it points. A finger hides what it points at, so the gun leads the target under it. */
export function aimAt(state: State, pointer: Pointer): number {
  const { load, shooter } = state;
  const straight = aimAlong({ x: pointer.x - shooter.x, y: pointer.y - shooter.y });
  if (!pointer.isFinger || !load) return straight;
  const nearest = targetsOf(state, load)
    .filter((target) => distance(target, pointer) <= FINGER_REACH)
    .sort((a, b) => distance(a, pointer) - distance(b, pointer));
  return findAim(state, load, nearest.slice(0, 1)) ?? straight;
}
