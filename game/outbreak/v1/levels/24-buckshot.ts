import type { Level } from '../level';

export const buckshot: Level = {
  name: 'Buckshot',
  goal: { molecules: 70 },
  tip: 'Theta splits in five, and its outer atoms match anything. Let a row come near enough.',
  stars: [9900, 15000],
  upgrades: ['fanOut'],
  sky: [
    { what: ['a  b  c  d  a  b  c'], gap: 3.6, count: 13, of: ['abgs', 'sgba'] },
    { what: 'theta', gap: 3.6, count: 13 },
  ],
};
