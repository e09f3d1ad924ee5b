import type { Level } from '../level';

export const theWarden: Level = {
  name: 'The Warden',
  goal: { bosses: 1 },
  tip: 'Its pods wheel in and out of reach. Leave the lane before the beam strikes.',
  stars: [43000, 58000],
  bossHits: 1,
  upgrades: ['capacitor', 'arsenal', 'heavyAtoms'],
  sky: [],
};
