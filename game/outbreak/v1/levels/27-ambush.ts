import type { Level } from '../level';

export const ambush: Level = {
  name: 'Ambush',
  goal: { landings: 6 },
  tip: 'They come out of nowhere, low and to the sides.',
  stars: [4900, 8400],
  sky: [
    {
      what: 'single',
      from: 2,
      gap: 1.3,
      count: 35,
      x: [90, 660, 200, 550, 660, 90],
      of: ['a', 'b', 'g'],
      y: 480,
      speed: 110,
    },
    { what: 'twins', from: 5, gap: 8, count: 5, of: ['s'], y: 420 },
  ],
};
