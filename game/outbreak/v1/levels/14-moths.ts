import type { Level } from '../level';

export const moths: Level = {
  name: 'Moths',
  goal: { molecules: 26, misses: 7 },
  tip: 'They are small, and never still. Lota homes.',
  stars: [2000, 2600],
  twist: 'spores',
  sky: [
    { what: 'single', gap: 1.4, count: 33, x: [250, 500, 375], of: ['a', 'b', 's'], sway: 190 },
    { what: 'lota', gap: 2.8, count: 16 },
  ],
};
