import type { Level } from '../level';

export const firstDrops: Level = {
  name: 'First Drops',
  goal: { molecules: 10 },
  tip: 'An atom takes a molecule of its own colour.',
  stars: [690, 870],
  sky: [
    { what: 'single', gap: 2.6, count: 12, x: [375, 220, 530, 300, 600, 150], speed: 85 },
    { what: ['a     a'], from: 32, gap: 4, count: 4, x: [375, 250, 500], speed: 85 },
  ],
};
