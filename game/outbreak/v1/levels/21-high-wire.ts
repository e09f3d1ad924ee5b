import type { Level } from '../level';

export const highWire: Level = {
  name: 'High Wire',
  goal: { longestChain: 22 },
  tip: 'The multiplier climbs to ×16, and one miss takes all of it.',
  stars: [3700, 7000],
  twist: 'tightrope',
  sky: [
    {
      what: 'drifter',
      gap: 1.25,
      count: 38,
      x: [150, 375, 600, 260, 490],
      of: ['a', 'b', 'g', 's', 'b'],
      sway: 80,
    },
  ],
};
