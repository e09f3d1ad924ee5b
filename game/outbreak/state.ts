import type { Point } from '../engine/math';
import type { Random } from '../engine/random';
import type { Element, Shield } from '../elements/elements';
import type { ShipPhase } from './boss/ships';
import type { Goal } from './goals';
import type { Spot } from './lattice/picture';
import type { Board, Motion } from './level';
import type { Settings } from './settings';
import type { Strain } from './strains';
import type { Tally } from './tally';
import type { Tuning } from './tuning';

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
  centre: number;
  sway: number;
  swayFrom: number;
  /** Down, a tick. */
  speed: number;
  /** How far its centre has yet to move. */
  slide: number;
}

/** A place in a lattice: the lattice's index, then half cells to the right and rows down, as in its picture. */
export interface Cell {
  lattice: number;
  across: number;
  down: number;
}

export interface Molecule extends Drop {
  element: Element;
  strain: Strain;
  /** The ids of the molecules and anchors that it is bonded to. */
  bonds: number[];
  /** Null if it is loose. */
  cell: Cell | null;
  /** It was not in its board's picture, but grew or was shot in. It scores nothing, so that waiting never pays. */
  isGrown: boolean;
}

export interface Anchor extends Body {
  cell: Cell;
}

/** Its place is that of its pivot, which is the middle of its anchors. */
export interface Lattice extends Body {
  /** Degrees clockwise. */
  angle: number;
  lastAngle: number;
  /** Where the pivot is in its picture, and where it would be on the field but for the lattice's motion. */
  pivot: Omit<Cell, 'lattice'>;
  home: Point;
  motion: Motion;
  /** How far it sinks in a tick, and for a shot that cuts nothing. */
  sink: number;
  jolt: number;
  /** How far it has yet to drop. Less than 0 lifts it. */
  owed: number;
  /** Whether it stays up whatever happens. */
  isFixed: boolean;
  /** The index of the ship's part that wears it, and grows it again from `spots`. */
  part: number | null;
  spots: readonly Spot[];
  hungAt: number;
}

export interface Atom {
  element: Element;
  /** A wild atom matches anything. */
  isWild: boolean;
  /** One of a Theta shot's outer atoms. It matches any element, and is otherwise plain. */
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
  /** How far it has gone since it began to bore into a lattice. Null until then. */
  bored: number | null;
  /** The ids of what it homes on, once it has chosen. */
  marks: number[] | null;
  /** Shared by the shots of one press of the trigger, which is a miss only if none of them hits. */
  volley: number;
  hasVolleyHit: boolean;
  /** What the volley has caught so far, hit by hit: from which lattice, how many of its own molecules, and for what. */
  volleyCatches?: readonly { lattice: number; count: number; points: number }[];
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

export interface Boss<Phase extends ShipPhase = ShipPhase> {
  /** Its place among `SHIPS`. */
  ship: number;
  phases: readonly Phase[];
  phase: number;
  /** Of its weak points: now, and phase by phase. */
  element: Element;
  elements: Element[];
  parts: Part[];
  /** Drives its motion, at a speed that depends on the phase. */
  clock: number;
  /** The share of its full sweep from side to side that it makes, and how much lower than its own height it flies. */
  sweep: number;
  depth: number;
  /** The tick of its next attack, and how many it has made. */
  attackAt: number;
  attacks: number;
  /** A beam that is charging, and the tick on which it strikes. */
  beam: { x: number; at: number } | null;
}

/** Something loose that enters the sky, `at` ticks into its board. */
export interface Arrival {
  kind: 'molecule' | 'blocker' | 'powerup';
  at: number;
  x: number;
}

/**
 * A wave is `playing` until its sky is clear, and `cleared` for a moment after. The game is then held while the
 * player is `choosing` an upgrade or, in rules 1 with Earth `cured`, whether to go on.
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

/** What a player is told of a level. */
export interface Briefing {
  name: string;
  goal: Goal;
  tip?: string;
}

export interface State {
  version: number;
  config: Settings;
  tuning: Tuning;
  /** Each wave draws from a stream of its own, so that a seed gives the same sky whatever the player does. */
  seed: number;
  waveRandom: Random;
  gunRandom: Random;
  tick: number;
  nextId: number;

  /** Null in a run. */
  level: Briefing | null;
  /** Where on Earth it is, from 0. */
  place: number;
  /** From 1. */
  wave: number;
  /** Those of the wave or level, and the index of the one that hangs. */
  boards: readonly Board[];
  board: number;
  phase: Phase;
  /** The tick on which the phase began. */
  phaseAt: number;
  /** In this wave. */
  landings: number;
  /** What the last wave paid when it was cleared. */
  payout: number;
  /** The ids of upgrades. */
  offer: string[];
  upgrades: string[];

  /** The elements that the board began with. */
  elements: Element[];
  lattices: Lattice[];
  anchors: Anchor[];
  /** Lattices do not sink before this tick. */
  frozenUntil: number;
  /** Hanging and loose. */
  molecules: Molecule[];
  blockers: Drop[];
  powerups: Drop[];
  toCome: Arrival[];
  /** Of a loose molecule, a tick. */
  fallSpeed: number;
  shots: Shot[];
  boss: Boss | null;

  shooter: { x: number; lastX: number; direction: -1 | 0 | 1; aim: number; firedAt: number; readyAt: number };
  /** The elements that the gun has no atoms of. */
  lacks: Element[];
  loaded: Atom;
  next: Atom;
  /** The atoms that follow, where a level sets them. */
  queue: Element[];
  /** Null where there is no limit. */
  shotsLeft: number | null;
  /** The tick on which time is up. */
  deadline: number;
  /** Whether a powerup is on the gun, in front of the loaded atom. It counts as held until it is fired. */
  isPowerupLoaded: boolean;
  heldPowerups: number;
  charges: Record<Shield, number>;
  /** Progress toward the next charge, and how many charges have been earned. */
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
