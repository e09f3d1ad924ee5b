import type { Level } from '../level';

export const crystalRain: Level = {
  name: 'Crystal Rain',
  goal: { powerups: 8 },
  tip: 'Move the shooter under each crystal, and keep firing on the way.',
  stars: [480, 640],
  sky: [
    { what: 'powerup', from: 1, gap: 3.4, count: 13, x: [250, 520, 160, 600, 375, 110, 640] },
    { what: 'single', gap: 2.8, count: 17, x: [500, 240, 600, 150], of: ['g', 'a', 'b'] },
  ],
};
