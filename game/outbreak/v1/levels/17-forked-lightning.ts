import type { Level } from '../level';

export const forkedLightning: Level = {
  name: 'Forked Lightning',
  goal: { molecules: 60 },
  tip: 'Nothing here is bonded, but Zeta arcs to any neighbour.',
  stars: [10000, 21000],
  upgrades: ['tesla'],
  sky: [
    {
      what: ['  a   b', '', 'c   d   a', '', '  b   c'],
      gap: 4.5,
      count: 11,
      x: [375, 230, 520],
      of: ['abgs', 'gsab'],
    },
    { what: 'zeta', gap: 4.5, count: 10 },
  ],
};
