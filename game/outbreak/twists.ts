import type { TwistId } from './settings';
import type { Modifier } from './tuning';

const twist = (name: string, text: string, adds: Modifier['adds']): Modifier => ({ name, text, adds });

export const TWISTS: Record<TwistId, Modifier> = {
  none: twist('No twist', 'The rules as they are.', {}),
  mirrors: twist('Hall of Mirrors', 'Shots bank three more times, and banked hits count four times.', {
    maxBanks: 3,
    bankFactor: 2,
  }),
  pure: twist('Pure Strain', 'Two elements only, and lattices that sink fast.', { elements: -2, sink: 80 }),
  fog: twist('Fog', 'The top of the sky is hidden.', { fogDepth: 240 }),
  gale: twist('Gale', 'Every lattice swings or slides.', { motionChance: 100 }),
  minefield: twist('Minefield', 'Three times the blockers, and the powerups.', { hazards: 200 }),
  lattice: twist('Lattice', 'Nothing falls loose, and every lattice has inert parts.', {
    hazards: -100,
    looseMolecules: -100,
    inertChance: 100,
  }),
  tightrope: twist('Tightrope', 'The multiplier climbs to ×16, and a miss takes all of it.', {
    maxMultiplier: 8,
    missKeeps: -50,
  }),
  portals: twist('Portals', 'A shot that meets a wall comes out of the other, as a bank.', { wrapsWalls: 1 }),
  spores: twist('Spores', 'Molecules are small, and sink slowly.', {
    moleculeRadius: -6,
    sink: -20,
    fallSpeed: -20,
  }),
  downpour: twist('Downpour', 'Everything comes down fast, and each wave brings every shield.', {
    sink: 120,
    fallSpeed: 45,
    waveCharges: 1,
  }),
};
