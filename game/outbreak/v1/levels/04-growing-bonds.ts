import type { Level } from '../level';

export const growingBonds: Level = {
  name: 'Growing Bonds',
  goal: { largestCatch: 7 },
  tip: 'A hit runs along bonds, and scores by the square of what it takes.',
  stars: [15000, 19000],
  sky: [
    { what: 'twins', gap: 3, count: 4, x: [250, 500], of: ['g', 's'] },
    { what: 'triad', from: 12, gap: 3, count: 4, x: [520, 230], of: ['b', 'g'] },
    { what: [' A A', 'A A A'], from: 24, gap: 3.5, count: 3, x: [260, 490], of: ['s', 'b'] },
    {
      what: [' A A', 'A A A', ' A A'],
      from: 36,
      gap: 4.5,
      count: 3,
      x: [375, 220, 530],
      of: ['g', 's', 'b'],
    },
  ],
};
