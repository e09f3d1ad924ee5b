import { AIM_LIMIT, seconds, SHOOTER } from '../measures';
import { BASE_TUNING } from '../tuning';

/** The numbers that upgrades, twists and levels change. It repeats all that it shares with later rules. */
export const FIRST_TUNING = {
  ...BASE_TUNING,
  shooterSpeed: SHOOTER.speed as number,
  aimLimit: AIM_LIMIT,
  atomRadius: 10,
  moleculeRadius: 27,
  /** Percent of a wave's own. */
  fallSpeed: 100,
  /** Percent: how thickly molecules come, and blockers and powerups. */
  density: 100,
  hazards: 100,
  /** Field units added to how far everything sways. */
  wind: 0,
  /** The most elements in a wave. */
  elements: 4,
  /** Nothing above this height can be seen. */
  fogDepth: 0,
  /** 1 if only clusters fall. */
  onlyClusters: 0,
  /** 1 if a shot that meets a wall comes out of the other. */
  wrapsWalls: 0,

  maxBanks: 2,
  /** What a banked hit's points are multiplied by. */
  bankFactor: 2,
  /** 1 if a shot splits in two, or starts to home, at its first bank. */
  banksSplit: 0,
  banksHome: 0,
  /** How many molecules a banked hit arcs to. */
  bankArcs: 0,

  maxMultiplier: 8,
  /** What a hit adds to the multiplier, and the percent of it that a miss leaves. */
  chainStep: 1,
  missKeeps: 50,
  /** The hits in a row after which the chain survives one miss; 0 for never. */
  netHits: 0,
  /** At the top multiplier, this many hits cure 1 infection; 0 for never. */
  healingHits: 0,
  /** Percent added to hits in the top third of the sky, and to shielded hits. */
  highBonus: 0,
  shieldBonus: 0,

  /** How far a catch of three or more, or a wild atom's, takes other molecules with it. */
  clusterBurst: 0,
  wildBurst: 0,
  /** How many bonded molecules of other elements a hit takes too. */
  catalyses: 0,
  /** Added to the size of a catch of two or more, for its points. */
  clusterBonus: 0,
  /** Percent of their speed that the pieces of a broken cluster keep. */
  pieceSpeed: 100,

  /** The hits, on a chain, that earn a charge. */
  chargeHits: 5,
  arcs: 2,
  splits: 3,
  /** Given at the start of each wave. */
  waveCharges: 0,
  wavePowerups: 0,

  /** The catches that fill the blender, and the infection that using it cures. */
  blenderSize: 16,
  blenderCure: 0,

  /** How far to either side of its centre the shooter catches a powerup. */
  catchReach: 64,
  /** 1 if a caught powerup brings a shield's charge. */
  powerupsCharge: 0,
  /** What the points for a powerup's hit are multiplied by. */
  strikeFactor: 1,
  /** How far a destroyed blocker takes molecules with it. */
  blockerBurst: 120,

  /** Infection. */
  landingHarm: 5,
  blastHarm: 12,
  cleanWaveCure: 8,
  /** The landings in each wave that do no harm. */
  freeLandings: 0,
  attackHits: 12,
  choosingTicks: seconds(15),
};

export type Tuning = typeof FIRST_TUNING;
