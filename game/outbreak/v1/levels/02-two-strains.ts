import type { Level } from '../level';

export const twoStrains: Level = {
  name: 'Two Strains',
  goal: { molecules: 16 },
  tip: 'Another colour stops your atom. Swap, or shoot the other one first.',
  stars: [880, 1100],
  sky: [
    {
      what: ['a', '', 'b'],
      gap: 3.7,
      count: 13,
      x: [375, 200, 560, 300, 470],
      of: ['ab', 'ba', 'ba', 'ab'],
      speed: 90,
    },
  ],
};
