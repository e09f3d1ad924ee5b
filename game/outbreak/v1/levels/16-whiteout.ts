import type { Level } from '../level';

export const whiteout: Level = {
  name: 'Whiteout',
  goal: { landings: 5 },
  tip: 'You see them late. Stay near the middle, with both atoms in mind.',
  stars: [5800, 9300],
  twist: 'fog',
  sky: [
    { what: 'single', gap: 1.9, count: 24, x: [150, 600, 375, 250, 520], of: ['a', 's', 'g'] },
    { what: 'triad', from: 4, gap: 6, count: 7, x: [520, 230], of: ['b'] },
  ],
};
