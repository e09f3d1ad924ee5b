import type { Level } from '../level';

export const keystone: Level = {
  name: 'Keystone',
  goal: { largestCatch: 10, landings: 8 },
  tip: 'Peel off the crust, and the core bursts.',
  stars: [130000, 260000],
  upgrades: ['shrapnel', 'catalyst', 'criticalMass'],
  sky: [
    {
      what: [' B A A C', 'B A A A C', ' A A A A', 'D D B C C'],
      gap: 5,
      count: 10,
      x: [375, 240, 510],
      of: ['abgs', 'gsab', 'sagb'],
      speed: 80,
    },
  ],
};
