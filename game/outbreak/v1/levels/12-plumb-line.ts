import type { Level } from '../level';

export const plumbLine: Level = {
  name: 'Plumb Line',
  goal: { landings: 5 },
  tip: 'The gun has all but seized. Drive under each target.',
  stars: [1500, 2000],
  adds: { aimLimit: -70 },
  sky: [
    {
      what: 'single',
      gap: 1.7,
      count: 27,
      x: [375, 270, 160, 270, 400, 520, 620, 500],
      of: ['a', 'a', 'g', 'g', 'b'],
      speed: 85,
    },
  ],
};
