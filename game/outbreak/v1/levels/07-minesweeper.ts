import type { Level } from '../level';

export const minesweeper: Level = {
  name: 'Minesweeper',
  goal: { blockers: 3 },
  tip: 'Catch a crystal, load it, and fire it at a blocker.',
  stars: [2100, 2700],
  sky: [
    { what: 'powerup', gap: 4, count: 10, x: [375, 300, 450] },
    { what: 'blocker', from: 6, gap: 4.7, count: 9, x: [200, 550, 375, 130, 620], speed: 65 },
    { what: ['a     a'], from: 6, gap: 9.4, count: 5, x: [200, 375, 620, 550, 130], of: ['b', 'g'] },
  ],
};
