import type { Level } from '../level';

export const demolition: Level = {
  name: 'Demolition',
  goal: { blockers: 8, landings: 9 },
  tip: 'No atom of yours can take the escorts. Break the blocker that they guard.',
  stars: [6500, 19000],
  upgrades: ['demolition'],
  lacks: ['gamma'],
  sky: [
    { what: 'powerup', gap: 4, count: 11, x: [375, 180, 570, 300, 450], speed: 110 },
    { what: 'blocker', from: 3, gap: 4.3, count: 11, x: [220, 530, 375], speed: 67 },
    { what: ['a     a'], from: 3, gap: 4.3, count: 11, x: [220, 530, 375], of: ['g'] },
    { what: 'single', from: 1, gap: 2.15, count: 21, x: [660, 90], of: ['a', 'b'] },
  ],
};
