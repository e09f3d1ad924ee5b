import type { Family, Upgrade } from '../tuning';
import type { Tuning } from './tuning';

const upgrade = (family: Family, name: string, text: string, adds: Partial<Tuning>): Upgrade<Tuning> => ({
  family,
  name,
  text,
  adds,
});

export const UPGRADES = {
  prism: upgrade('banks', 'Prism', 'A shot splits in two at its first bank.', { banksSplit: 1 }),
  ricochet: upgrade('banks', 'Ricochet', 'Banked hits count triple.', { bankFactor: 1 }),
  guideRails: upgrade('banks', 'Guide Rails', 'A shot homes once it has banked.', { banksHome: 1 }),
  liveWalls: upgrade('banks', 'Live Walls', 'A banked hit arcs to a neighbour.', { bankArcs: 1 }),

  safetyNet: upgrade('chain', 'Safety Net', 'After five hits in a row, the chain survives one miss.', {
    netHits: 5,
  }),
  overdrive: upgrade('chain', 'Overdrive', 'The multiplier climbs two steps higher.', { maxMultiplier: 2 }),
  momentum: upgrade('chain', 'Momentum', 'Each hit raises the multiplier by two.', { chainStep: 1 }),
  steadyHand: upgrade('chain', 'Steady Hand', 'A miss takes only a quarter of the multiplier.', {
    missKeeps: 25,
  }),
  antibodies: upgrade('chain', 'Antibodies', 'At the top multiplier, every third hit cures 1.', {
    healingHits: 3,
  }),
  marksman: upgrade('chain', 'Marksman', 'Hits in the top third of the sky score half as much again.', {
    highBonus: 50,
  }),

  shrapnel: upgrade('clusters', 'Shrapnel', 'A catch of three or more bursts, and takes what is close.', {
    clusterBurst: 75,
  }),
  catalyst: upgrade('clusters', 'Catalyst', 'A hit also takes one bonded molecule of another element.', {
    catalyses: 1,
  }),
  criticalMass: upgrade(
    'clusters',
    'Critical Mass',
    'A catch of two or more scores as if it were one larger.',
    { clusterBonus: 1 },
  ),
  coldSnap: upgrade('clusters', 'Cold Snap', 'The pieces of a broken cluster fall at half speed.', {
    pieceSpeed: -50,
  }),

  capacitor: upgrade('shields', 'Capacitor', 'Three hits on a chain earn a charge, not five.', {
    chargeHits: -2,
  }),
  tesla: upgrade('shields', 'Tesla Coil', 'Zeta arcs to four neighbours, not two.', { arcs: 2 }),
  fanOut: upgrade('shields', 'Fan Out', 'Theta splits in five, not three.', { splits: 2 }),
  payload: upgrade('shields', 'Payload', 'Shielded hits score half as much again.', { shieldBonus: 50 }),
  resupply: upgrade('shields', 'Resupply', 'Each wave brings a charge of every shield.', { waveCharges: 1 }),

  turbo: upgrade('blender', 'Turbo Blades', 'Eleven catches fill the blender, not sixteen.', {
    blenderSize: -5,
  }),
  supernova: upgrade('blender', 'Supernova', 'A wild atom bursts, and takes what is close.', {
    wildBurst: 110,
  }),
  tonic: upgrade('blender', 'Tonic', 'Each use of the blender cures 3.', { blenderCure: 3 }),

  tractorBeam: upgrade(
    'powerups',
    'Tractor Beam',
    'Catch powerups from three times as far. Each brings a shield charge.',
    { powerupsCharge: 1, catchReach: 128 },
  ),
  demolition: upgrade('powerups', 'Demolition', 'A destroyed blocker takes molecules from much further.', {
    blockerBurst: 100,
  }),
  arsenal: upgrade('powerups', 'Arsenal', 'Each wave brings two powerups, and their hits count triple.', {
    strikeFactor: 2,
    wavePowerups: 2,
  }),

  heavyAtoms: upgrade('defence', 'Heavy Atoms', 'Atoms are larger, and so hit more easily.', {
    atomRadius: 6,
  }),
  thickAir: upgrade('defence', 'Thick Air', 'Everything falls a little more slowly.', { fallSpeed: -12 }),
  dome: upgrade('defence', 'City Dome', 'The first two landings of each wave do no harm.', {
    freeLandings: 2,
  }),
};

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[];
