import type { Level } from '../level';

export const noBeta: Level = {
  name: 'No Beta',
  goal: { molecules: 30 },
  tip: 'You have no Beta atoms, but the blender’s wild atom matches anything.',
  stars: [6800, 9400],
  lacks: ['beta'],
  sky: [
    { what: ['A A A', ' A A'], gap: 6.2, count: 8, x: [375, 230, 520], of: ['b'], speed: 80 },
    { what: 'single', from: 3, gap: 3.1, count: 14, x: [120, 630], of: ['a', 'g'] },
    { what: 'blender', gap: 6.2, count: 8 },
  ],
};
