import type { TwistId } from '../settings';
import type { Modifier } from '../tuning';
import type { Tuning } from './tuning';

const twist = (name: string, text: string, adds: Partial<Tuning>): Modifier<Tuning> => ({ name, text, adds });

export const TWISTS: Record<TwistId, Modifier<Tuning>> = {
  none: twist('No twist', 'The rules as they are.', {}),
  mirrors: twist('Hall of Mirrors', 'Shots bank five times, and banked hits count four times.', {
    maxBanks: 3,
    bankFactor: 2,
  }),
  pure: twist('Pure Strain', 'One element only, and half as much again of it.', {
    elements: -3,
    density: 50,
  }),
  fog: twist('Fog', 'The top of the sky is hidden.', { fogDepth: 380 }),
  gale: twist('Gale', 'Everything sways far to either side.', { wind: 70 }),
  minefield: twist('Minefield', 'Three times the blockers, and the powerups.', { hazards: 200 }),
  lattice: twist('Lattice', 'Only clusters fall.', { onlyClusters: 1 }),
  tightrope: twist('Tightrope', 'The multiplier climbs to ×16, and a miss takes all of it.', {
    maxMultiplier: 8,
    missKeeps: -50,
  }),
  portals: twist('Portals', 'A shot that meets a wall comes out of the other, as a bank.', { wrapsWalls: 1 }),
  spores: twist('Spores', 'Molecules are small, and fall slowly.', { moleculeRadius: -9, fallSpeed: -20 }),
  downpour: twist('Downpour', 'Everything falls fast, and each wave brings every shield.', {
    fallSpeed: 45,
    waveCharges: 2,
  }),
};
