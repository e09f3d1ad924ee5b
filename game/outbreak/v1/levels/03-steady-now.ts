import type { Level } from '../level';

export const steadyNow: Level = {
  name: 'Steady Now',
  goal: { longestChain: 6 },
  tip: 'Each hit in a row raises your multiplier. Wait for a sure shot.',
  stars: [1100, 1400],
  sky: [
    {
      what: 'drifter',
      gap: 2,
      count: 23,
      x: [150, 300, 450, 600, 450, 300],
      of: ['a', 'g', 'g', 'b', 'a'],
      sway: 50,
    },
  ],
};
