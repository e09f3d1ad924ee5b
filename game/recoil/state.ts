import type { Point } from '../engine/math';
import type { Random } from '../engine/random';
import type { Config, Quadrant } from './config';
import type { EnemyKind } from './measures';

import type { Rules } from './versions';
import type { Refit, Weapon } from './weapons';

export interface Body extends Point {
  /** Pixels a tick. */
  vx: number;
  vy: number;
  /** Where it was a tick ago, for drawing between ticks. */
  lastX: number;
  lastY: number;
}

interface Ship extends Body {
  health: number;
  /** Where the reticle is, in degrees clockwise from straight up; null while coasting. */
  aim: number | null;
  /** The first tick on which a touch hurts again. */
  safeUntil: number;
  /** The tick on which each gun can next fire. It has a fraction, so that rates are exact. */
  readyAt: Record<Quadrant, number>;
  /** The first tick on which another gun of each kind may fire. */
  turnAt: Record<Shot['weapon'], number>;
}

export interface Enemy extends Body {
  id: number;
  kind: EnemyKind;
  health: number;
  bornAt: number;
  /** The last tick on which it was damaged. */
  hurtAt: number;
  /** The shards that a Magpie has stolen. */
  loot: number;
  gone: boolean;
}

/** What a kill leaves behind, to be collected before it fades. */
export interface Shard extends Body {
  fadesAt: number;
  gone: boolean;
}

/** A Queen and her Guards, which are among the enemies. */
export interface Boss {
  formation: 'wyrm' | 'wheel';
  /** Having touched the ship, she draws back until this tick. */
  retreatsUntil: number;
}

export interface Shot extends Body {
  weapon: Exclude<Weapon, 'laser'>;
  damage: number;
  size: number;
  expiresAt: number;
  gone: boolean;
}

/** A laser's beam during the last tick. It runs along the ship's aim. */
interface Beam {
  quadrant: Quadrant;
  length: number;
}

/** Where an enemy is about to appear. */
interface Warning extends Point {
  kind: EnemyKind;
  heading: number;
  at: number;
  gone: boolean;
}

export interface State {
  config: Config;
  rules: Rules;
  world: { width: number; height: number };
  /** Finished ticks. */
  tick: number;
  nextId: number;
  /** Spawns have a stream of their own, so that a seed sends the same kinds whatever the player does. */
  spawnRandom: Random;
  wanderRandom: Random;
  /** Spawns that are due; each whole one is made. */
  spawnsOwed: number;
  ship: Ship;
  enemies: Enemy[];
  warnings: Warning[];
  shots: Shot[];
  beams: Beam[];
  shards: Shard[];
  /** Where the ship has lingered, and the tick on which that draws a Lancer. */
  haunt: Point & { until: number };
  boss: Boss | null;
  bossCount: number;
  score: number;
  collected: { count: number; points: number };
  /** The shards that have not been spent. */
  purse: number;
  hasOffer: boolean;
  /** In the order of buying, which gives each its corner. */
  refits: Refit[];
  multiplier: number;
  bestMultiplier: number;
  kills: Record<EnemyKind, number>;
}

/** One literal with no spread, which in Node 20 would give each shot a shape of its own and slow every read. */
export function newShot(
  weapon: Shot['weapon'],
  { damage, size }: Pick<Shot, 'damage' | 'size'>,
  { x, y }: Point,
  vx: number,
  vy: number,
  expiresAt: number,
): Shot {
  return { x, y, vx, vy, lastX: x, lastY: y, weapon, damage, size, expiresAt, gone: false };
}
