import type { Level } from '../level';

export const lastStand: Level = {
  name: 'Last Stand',
  goal: { landings: 12 },
  tip: 'All of it at once, for over a minute. Spend what you earn.',
  stars: [82000, 170000],
  upgrades: ['capacitor', 'turbo', 'overdrive'],
  sky: [
    { what: 'wings', gap: 12, count: 6, x: [300, 450], of: ['abg', 'sga'] },
    { what: 'flower', from: 4, gap: 12, count: 6, x: [550, 200], of: ['gs', 'ba'] },
    { what: 'quilt', from: 8, gap: 12, count: 6, x: [230, 520], of: ['sabg', 'bgsa'] },
    { what: 'drifter', from: 2, gap: 2.4, count: 28, x: [110, 640, 375], of: ['a', 's', 'b', 'g'] },
    { what: 'powerup', from: 1, gap: 9, count: 7, x: [200, 550] },
    { what: 'blocker', from: 7, gap: 7, count: 9, x: [375, 150, 600] },
  ],
};
