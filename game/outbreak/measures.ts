import { TICKS_PER_SECOND } from '../engine/definition';

/** The field, with y pointing down. */
export const FIELD = { width: 750, height: 1000 } as const;
/** Whatever falls this far has landed. */
export const GROUND = 950;
/** A hanging molecule that sinks this far breaks off, and counts as landed. */
export const LINE = 810;
/** Of the hex grid that lattices are drawn on. */
export const CELL = { width: 50, height: 43.3 } as const;

export const SHOOTER = {
  /** Of the point about which the gun turns. */
  y: 930,
  /** From there to the muzzle. */
  barrel: 62,
  halfWidth: 42,
  /** A tick. It crosses the field in about 1.5 s. */
  speed: 7.5,
} as const;

export const RADIUS = { anchor: 18, blocker: 30, powerup: 22, blast: 135 } as const;
/** A tick. A shot crosses the field in about 0.6 s. */
export const SHOT_SPEED = 25;
/** Degrees to either side. */
export const AIM_LIMIT = 80;
export const RELOAD_TICKS = 18;
/** After a miss the gun cannot fire for this long. */
export const VENT_TICKS = 24;

export const MAX_INFECTION = 100;
export const MAX_CHARGES = 3;
export const MAX_POWERUPS = 5;
export const WAVES_IN_ACT = 4;
export const ACTS = 3;
export const LAST_WAVE = ACTS * WAVES_IN_ACT;

export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);
