import type { Level } from '../level';

export const theSerpent: Level = {
  name: 'The Serpent',
  goal: { bosses: 1 },
  tip: 'It dies from the tail up, and its head takes a new element at each hit.',
  stars: [80000, 100000],
  bossHits: 1,
  upgrades: ['capacitor', 'arsenal', 'turbo', 'resupply'],
  sky: [],
};
