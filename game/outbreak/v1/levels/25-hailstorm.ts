import type { Level } from '../level';

export const hailstorm: Level = {
  name: 'Hailstorm',
  goal: { landings: 6 },
  tip: 'They fall at nearly three times the speed. Decide early.',
  stars: [3300, 5700],
  sky: [
    {
      what: 'single',
      gap: 1.15,
      count: 40,
      x: [375, 180, 560, 280, 650, 100, 470],
      of: ['a', 'a', 's', 's', 'a', 's'],
      speed: 270,
    },
  ],
};
