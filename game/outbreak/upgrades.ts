import { seconds } from './measures';
import type { Family, Tuning, Upgrade } from './tuning';

const upgrade = (family: Family, name: string, text: string, adds: Upgrade['adds']): Upgrade => ({
  family,
  name,
  text,
  adds,
});

// prettier-ignore
export const UPGRADES = {
  prism: upgrade('banks', 'Prism', 'A shot splits in two at its first bank.', { banksSplit: 1 }),
  guideRails: upgrade('banks', 'Guide Rails', 'A shot homes once it has banked.', { banksHome: 1 }),
  liveWalls: upgrade('banks', 'Live Walls', 'A banked hit arcs to the molecule that holds the most.', { bankArcs: 1 }),
  slingshot: upgrade('banks', 'Slingshot', 'A banked atom bores through a molecule to a match.', { bankBore: 60 }),

  drill: upgrade('atoms', 'Drill Bit', 'Atoms bore a little way into a lattice to find a match.', { bore: 35 }),
  needle: upgrade('atoms', 'Needle', 'Atoms are thin, and slip through narrow gaps.', { atomRadius: -6 }),
  dye: upgrade('atoms', 'Dye', 'A wrong atom turns what it strikes to its own element.', { dyes: 1 }),
  featherweight: upgrade('atoms', 'Featherweight', 'A wrong atom does not weigh its lattice down.', { wrongStep: -40 }),

  shrapnel: upgrade('clusters', 'Shrapnel', 'A hit on three or more bursts, and takes what touches it.', { clusterBurst: 55 }),
  catalyst: upgrade('clusters', 'Catalyst', 'A hit also takes one bonded molecule of another element.', { catalyses: 1 }),
  hammer: upgrade('clusters', 'Hammer', 'Armoured molecules break at one hit.', { breaksArmour: 1 }),
  solvent: upgrade('clusters', 'Solvent', 'A hit dissolves the inert molecules beside it.', { dissolvesInert: 1 }),
  yeast: upgrade('clusters', 'Wild Yeast', 'Each lattice comes with two wild molecules.', { wilds: 2 }),
  primer: upgrade('clusters', 'Primer', 'Each lattice comes with a volatile molecule.', { volatiles: 1 }),

  capacitor: upgrade('shields', 'Capacitor', 'Cuts charge your shields half as fast again.', { chargeCost: -7 }),
  tesla: upgrade('shields', 'Tesla Coil', 'Zeta arcs four times, not two.', { arcs: 2 }),
  fanOut: upgrade('shields', 'Fan Out', 'Theta splits in five, not three.', { splits: 2 }),

  turbo: upgrade('blender', 'Turbo Blades', 'The blender fills half as fast again.', { blenderSize: -30 }),
  supernova: upgrade('blender', 'Supernova', 'A wild atom bursts twice as far.', { wildBurst: 55 }),

  tractorBeam: upgrade('powerups', 'Tractor Beam', 'Catch powerups from three times as far. Each brings a shield charge.', { powerupsCharge: 1, catchReach: 128 }),
  arsenal: upgrade('powerups', 'Arsenal', 'Each wave brings a powerup.', { wavePowerups: 1 }),
  avalanche: upgrade('powerups', 'Avalanche', 'A catch of twelve sweeps away all blockers and loose molecules.', { avalanches: 1 }),

  thickAir: upgrade('defence', 'Thick Air', 'Lattices sink and jolt a quarter less.', { sink: -25, jolt: -25 }),
  counterweight: upgrade('defence', 'Counterweight', 'A good cut lifts the other lattices.', { cutLift: 40 }),
  coldSnap: upgrade('defence', 'Cold Snap', 'A good cut stops the sink for four seconds.', { cutFreeze: seconds(4) }),
  vaccine: upgrade('defence', 'Vaccine', 'Nothing mutates, spreads or grows again.', { isSterile: 1 }),
  antibodies: upgrade('defence', 'Antibodies', 'A catch of twelve cures 3 infection.', { catchCure: 3 }),
};

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[];

/** A gun that never banks is offered nothing for banks. */
export function isUseful(id: UpgradeId, { maxBanks }: Tuning): boolean {
  return UPGRADES[id].family !== 'banks' || maxBanks > 0;
}
