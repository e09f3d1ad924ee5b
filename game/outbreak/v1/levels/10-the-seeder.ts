import type { Level } from '../level';

export const theSeeder: Level = {
  name: 'The Seeder',
  goal: { bosses: 1 },
  tip: 'Hit the glowing pods with their own colour. A crystal strips armour.',
  stars: [13000, 17000],
  bossHits: 3,
  upgrades: ['heavyAtoms', 'dome'],
  sky: [],
};
