import type { Point } from '../engine/math';
import type { Random } from '../engine/random';
import type { Config } from './config';
import type { Element, Shield } from '../elements/elements';
import type { Attack } from './race/kinds';

export interface Atom {
  element: Element;
  neutrons: number;
  /** What a catch with it scores, shields included. */
  efficiency: number;
  /** Its speed as a share of a bare atom's. */
  speed: number;
  shields: Shield[];
}

export interface Body extends Point {
  id: number;
  element: Element;
  /** Where it was a tick ago, for drawing between ticks. */
  lastX: number;
  lastY: number;
  /** Marked during a tick, and swept at its end. */
  gone: boolean;
}

export type DropKind = 'molecule' | 'blocker' | 'powerup';

export interface Drop extends Body {
  /** The y at which it starts to zig-zag; the ground's for one that never does. */
  zigZagFrom: number;
  heading: -1 | 1;
  /** Distance along the path since the last turn. */
  leg: number;
}

export interface Shot extends Body {
  /** Null for a fired powerup. */
  atom: Atom | null;
  /** Distance a tick. */
  vx: number;
  vy: number;
  bounces: number;
}

export interface Shooter extends Point {
  lastX: number;
  direction: -1 | 0 | 1;
  /** Degrees from straight up, positive to the right: where the gun is told to point, and where it does. */
  aim: number;
  barrel: number;
  lastBarrel: number;
  health: number;
  /** The first tick on which it may fire again. */
  readyAt: number;
}

/** What sits on the gun. It counts as stock until it is fired. */
export interface Load {
  element: Element;
  /** Null for a powerup. */
  atom: Atom | null;
}

/** A rival powerup on its way down. */
export interface Crate extends Point {
  attack: Attack;
  gone: boolean;
}

export interface Race {
  /** Rival powerups have a stream of their own, so that they leave the sky as it is. */
  random: Random;
  nextCrateAt: number;
  crates: Crate[];
  held: Record<Attack, number>;
  sent: Attack[];
  received: number;
  /** Attacks that strike on the tick `at`. */
  warnings: { attack: Attack; at: number }[];
  /** The first ticks on which the gun and the treads are free again. */
  jammedUntil: number;
  draggedUntil: number;
}

export type Ending = 'cure' | 'time' | 'health' | 'molecules' | 'atoms';

export interface State {
  config: Config;
  /** L, in field units. */
  unit: number;
  /** The distance that anything unshielded covers in a tick. */
  stride: number;
  /** Finished ticks. */
  tick: number;
  nextId: number;
  /** The sky has a stream of its own, so that a seed gives the same drops whatever the player does. */
  skyRandom: Random;
  gunRandom: Random;
  toCome: { kind: DropKind; element: Element; count: number }[];
  molecules: Drop[];
  blockers: Drop[];
  powerups: Drop[];
  shots: Shot[];
  shooter: Shooter;
  load: Load | null;
  /** The neutron count of each unshielded atom that is not on the gun. */
  bare: Record<Element, number[]>;
  shielded: Record<Element, Atom[]>;
  heldPowerups: Record<Element, number>;
  shields: Record<Shield, number>;
  catches: Record<Element, number>;
  /** The sum of the efficiencies collected. */
  collected: number;
  /** The clock at the last catch, in ticks; 0 before the first. */
  lastCatch: number;
  atomsFired: number;
  /** Null in a solo game. */
  race: Race | null;
  ending: Ending | null;
}
