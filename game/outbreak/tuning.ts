import { AIM_LIMIT, SHOOTER } from './measures';

/** The numbers that guns, upgrades, twists and threat levels change. A flag is 0 or 1. */
export const BASE_TUNING = {
  shooterSpeed: SHOOTER.speed as number,
  aimLimit: AIM_LIMIT,
  atomRadius: 9,
  moleculeRadius: 23,
  /** Nothing above this height can be seen. */
  fogDepth: 0,

  maxBanks: 2,
  /** What a banked hit's points are multiplied by. */
  bankFactor: 2,
  /** Flags: the ceiling banks shots too; a shot that meets a wall comes out of the other. */
  ceilingBanks: 0,
  wrapsWalls: 0,
  /** Flags: at its first bank a shot splits in two, or starts to home. */
  banksSplit: 0,
  banksHome: 0,
  /** How many molecules a banked hit arcs to. */
  bankArcs: 0,
  /** How far an atom bores into a lattice in search of a match, and how much further once it has banked. */
  bore: 0,
  bankBore: 0,

  /** Flags: a hit takes armoured molecules at once; it takes the inert ones beside it. */
  breaksArmour: 0,
  dissolvesInert: 0,
  /** How many bonded molecules of other elements a hit takes too. */
  catalyses: 0,
  /** How far these burst: a volatile molecule, a wild atom, a hit that takes three or more, and a blocker. */
  volatileBurst: 90,
  wildBurst: 55,
  clusterBurst: 0,
  blockerBurst: 120,

  /** Percent of a board's own sink and jolt, and of the speed of what falls loose. */
  sink: 100,
  jolt: 100,
  fallSpeed: 100,
  /** How far a wrong atom drops its lattice. */
  wrongStep: 40,
  /** Flag: a wrong atom turns the molecule that it struck to its own element. */
  dyes: 0,
  /** What a good cut does: how far it lifts the lattices, and for how many ticks it holds them. */
  cutLift: 0,
  cutFreeze: 0,
  /** The infection that a catch of twelve or more cures, and a flag for its sweeping the sky of all that is loose. */
  catchCure: 0,
  avalanches: 0,
  /** Flag: nothing mutates, spreads or grows again. */
  isSterile: 0,
  /** How many molecules of each lattice are made wild, or volatile. */
  wilds: 0,
  volatiles: 0,

  /** For a run's waves: the most elements, and the percent of the usual blockers, powerups and loose molecules. */
  elements: 4,
  hazards: 100,
  looseMolecules: 100,
  /** Percent added to the chance that a lattice has an armoured stem, moves, has a strain that changes, or has inert parts. */
  armourChance: 0,
  motionChance: 0,
  growthChance: 0,
  inertChance: 0,

  maxMultiplier: 8,
  /** The percent of the multiplier that a miss leaves. */
  missKeeps: 50,
  /** The hits in a row after which the chain survives one miss; 0 for never. */
  netHits: 0,
  /** The hits in a row that launch a rival powerup. */
  attackHits: 6,

  /** The fallen molecules that earn a charge. */
  chargeCost: 20,
  arcs: 2,
  splits: 3,
  /** Given at the start of each wave. */
  waveCharges: 0,
  wavePowerups: 0,
  /** The catches that fill the blender, and the infection that using it cures. */
  blenderSize: 90,
  blenderCure: 0,
  /** How far to either side of its centre the shooter catches a powerup, and a flag for its bringing a charge. */
  catchReach: 64,
  powerupsCharge: 0,

  /** Infection. */
  landingHarm: 4,
  blastHarm: 12,
  cleanWaveCure: 5,
  /** The landings in each wave that do no harm. */
  freeLandings: 0,
  /** After this many ticks the first upgrade on offer is taken; 0 for never. */
  choosingTicks: 0,
};

export type Tuning = typeof BASE_TUNING;

/** A gun, an upgrade, a twist or a threat level. Its changes are added to the tuning, so that any of them combine. */
export interface Modifier<Numbers = Tuning> {
  name: string;
  text: string;
  adds: Partial<Numbers>;
}

/** Upgrades of one family work best together. */
export type Family =
  'banks' | 'chain' | 'atoms' | 'clusters' | 'shields' | 'blender' | 'powerups' | 'defence';

export interface Upgrade<Numbers = Tuning> extends Modifier<Numbers> {
  family: Family;
}

export function applyModifier<Key extends string>(
  tuning: Record<Key, number>,
  { adds }: { adds: Partial<Record<NoInfer<Key>, number>> },
): void {
  for (const key of Object.keys(adds) as Key[]) tuning[key] += adds[key] ?? 0;
}
