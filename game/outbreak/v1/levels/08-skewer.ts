import type { Level } from '../level';

export const skewer: Level = {
  name: 'Skewer',
  goal: { molecules: 26 },
  tip: 'Eta pierces. Stand under a column, put the shield on, and take it all.',
  stars: [2000, 2600],
  sky: [
    {
      what: ['a', 'a', 'a', 'a'],
      gap: 4.4,
      count: 11,
      x: [375, 300, 450, 230, 520],
      of: ['a', 'g', 's'],
      speed: 85,
    },
    { what: 'eta', gap: 4.4, count: 10 },
  ],
};
