import type { Level } from '../level';

export const threeShots: Level = {
  name: 'Three Shots',
  goal: { shots: 26, landings: 3 },
  tip: 'Each cluster comes apart in three good hits. Start with its outer layer.',
  stars: [18000, 33000],
  sky: [
    {
      what: ['A A A A', ' B B B', '  C C'],
      gap: 6.3,
      count: 8,
      x: [375, 250, 500],
      of: ['abg', 'sga', 'bsa', 'gab'],
      speed: 90,
    },
  ],
};
