import type { Level } from '../level';

export const slalom: Level = {
  name: 'Slalom',
  goal: { blasts: 0, molecules: 22 },
  tip: 'Each row of blockers leaves one place to stand.',
  stars: [1500, 2700],
  sky: [
    { what: 'blocker', from: 1, gap: 3.6, count: 12, x: [90, 90, 375, 90, 375] },
    { what: 'blocker', from: 1, gap: 3.6, count: 12, x: [375, 660, 660, 660, 660] },
    { what: 'single', gap: 1.6, count: 29, x: [230, 520], of: ['a', 'g', 'g', 's'] },
  ],
};
