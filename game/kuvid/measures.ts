import { TICKS_PER_SECOND } from '../engine/definition';

/** The field, with y pointing down. The ground is at its full height. */
export const FIELD = { width: 1200, height: 800 } as const;

/** Lengths in L. */
export const SIZE = {
  atom: 0.1,
  drop: 0.25,
  shooterWidth: 0.5,
  shooterHeight: 1,
  /** From the shooter's centre, where the gun turns, to the muzzle. */
  barrel: 0.5,
  blockerField: 0.5,
  blast: 2,
  /** A blast hurts as if it were at least this far away. */
  nearestBlast: 0.25,
} as const;

export const FULL_HEALTH = 100;
/** Degrees. */
export const AIM_STEP = 10;
export const AIM_LIMIT = 90;
export const TURN_PER_SECOND = 90;
export const RELOAD_TICKS = TICKS_PER_SECOND / 10;
export const DROP_TICKS = { easy: 60, medium: 30, hard: 15 } as const;
/** A shot is lost on this border hit. */
export const LAST_BOUNCE = 4;
export const MAX_STOCK = 9999;
