import type { Level } from '../level';

export const fullMetal: Level = {
  name: 'Full Metal',
  goal: { molecules: 80, shots: 30 },
  tip: 'Shots are few, and shields are many. Stack them on one atom.',
  stars: [41000, 66000],
  upgrades: ['payload'],
  sky: [
    {
      what: ['A A   b   C C', ' A  d   a  C', '', '  b   c   d'],
      gap: 5,
      count: 10,
      x: [375, 300, 450],
      of: ['abgs', 'gsba', 'sagb'],
      speed: 85,
    },
    { what: 'eta', gap: 5, count: 9 },
    { what: 'theta', gap: 5, count: 9 },
    { what: 'zeta', gap: 5, count: 9 },
    { what: 'lota', gap: 10, count: 5 },
  ],
};
