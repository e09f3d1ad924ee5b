import type { Point } from '../engine/math';
import type { Random } from '../engine/random';
import type { Element, Shield } from '../elements/elements';
import type { Supply } from './campaign/level';
import type { Config } from './config';
import type { FormationId } from './formations';
import type { Tally } from './tally';
import type { Tuning } from './tuning';
import type { UpgradeId } from './upgrades';

export interface Body extends Point {
  id: number;
  /** Where it was a tick ago. */
  lastX: number;
  lastY: number;
  /** Marked during a tick, and swept at its end. */
  gone: boolean;
}

export interface Drop extends Body {
  /** The x about which it sways, how far, and the tick from which that is timed. */
  anchor: number;
  sway: number;
  swayFrom: number;
  /** Down, a tick. */
  speed: number;
  /** How far its anchor has yet to move, as its cluster breaks apart. */
  slide: number;
}

export interface Molecule extends Drop {
  element: Element;
  /** The ids of those that it is bonded to. */
  bonds: number[];
}

export interface Atom {
  element: Element;
  /** A wild atom matches anything. */
  isWild: boolean;
  /** One of a Theta shot's outer atoms. It matches anything, but runs along bonds as a plain atom does. */
  isFragment?: true;
  shields: Shield[];
}

export interface Shot extends Body {
  /** Null for a powerup. */
  atom: Atom | null;
  /** Distance a tick. */
  vx: number;
  vy: number;
  banks: number;
  /** Shared by the shots of one press of the trigger, which is a miss only if none of them hits. */
  volley: number;
  hasVolleyHit: boolean;
}

/** A round piece of a boss. It is a weak point while it has hits left, and otherwise hull. */
export interface Part extends Body {
  radius: number;
  hits: number;
  /** The powerups that it takes to lay it open. */
  armour: number;
  /** Whether it has been a weak point, and been destroyed. */
  isWrecked: boolean;
}

export interface Boss {
  /** Its place among `SHIPS`. */
  ship: number;
  phase: number;
  /** Of its weak points. */
  element: Element;
  parts: Part[];
  /** Drives its motion, at a speed that depends on the phase. */
  clock: number;
  /** The hits that each phase's weak points take, beyond the ship's own. */
  extraHits: number;
  /** The ticks of its next drop and its next attack. */
  dropAt: number;
  attackAt: number;
  attacks: number;
  /** A beam that is charging, and the tick on which it strikes. */
  beam: { x: number; at: number } | null;
}

/** Where a level wants other than the usual: a height to appear at, a percent of the speed, and a sway. */
interface Motion {
  y?: number;
  speed?: number;
  sway?: number;
}

/** Something that enters the sky, `at` ticks into its wave. */
export type Arrival = { at: number; x: number } & Motion &
  (
    | { kind: 'supply'; supply: Supply }
    | { kind: 'blocker' | 'powerup' }
    | { kind: 'formation'; formation: FormationId | string[]; elements: Element[]; isMirrored: boolean }
  );

export type Falling = Exclude<Arrival, { kind: 'supply' }>;

/**
 * A wave is `playing` until its sky is clear, and `cleared` for a moment after. The game is then held while the
 * player is `choosing` an upgrade or, with Earth `cured`, whether to go on.
 */
export type Phase = 'playing' | 'cleared' | 'choosing' | 'cured';
export type Ending = 'infected' | 'cured' | 'held' | 'time' | 'won' | 'failed';

/** In the order in which they are earned, round and round. */
export const ATTACKS = ['surge', 'jam'] as const;
export type Attack = (typeof ATTACKS)[number];

interface Attacks {
  sent: Attack[];
  received: number;
  /** Those that have come, in order. Each strikes when its time is up, and is over when `left` is. */
  due: { attack: Attack; wait: number; left: number }[];
}

export interface State {
  config: Config;
  tuning: Tuning;
  /** Each wave draws from a stream of its own, so that a seed gives the same sky whatever the player does. */
  seed: number;
  waveRandom: Random;
  gunRandom: Random;
  tick: number;
  nextId: number;

  /** From 1. */
  wave: number;
  phase: Phase;
  /** The tick on which the phase began. */
  phaseAt: number;
  /** In this wave. */
  landings: number;
  toCome: Arrival[];
  offer: UpgradeId[];
  upgrades: UpgradeId[];

  molecules: Molecule[];
  blockers: Drop[];
  powerups: Drop[];
  shots: Shot[];
  boss: Boss | null;

  shooter: { x: number; lastX: number; direction: -1 | 0 | 1; aim: number; firedAt: number; readyAt: number };
  /** The elements that the gun has no atoms of. */
  lacks: Element[];
  loaded: Atom;
  next: Atom;
  /** Whether a powerup is on the gun, in front of the loaded atom. It counts as held until it is fired. */
  isPowerupLoaded: boolean;
  heldPowerups: number;
  charges: Record<Shield, number>;
  /** Hits toward the next charge, and how many charges have been earned. */
  chargeProgress: number;
  chargesEarned: number;
  /** Catches in the blender. */
  blender: number;

  multiplier: number;
  /** Hits in a row. */
  chain: number;
  attacks: Attacks;
  infection: number;
  score: number;
  tally: Tally;
  isCured: boolean;
  ending: Ending | null;
}
