import type { Level } from '../level';

export const slidingDoors: Level = {
  name: 'Sliding Doors',
  goal: { landings: 4 },
  tip: 'Time each shot for the gap.',
  stars: [2500, 3900],
  walls: [
    { element: 'gamma', y: 620, from: 130, to: 270, sway: 100 },
    { element: 'gamma', y: 620, from: 508, to: 630, sway: 100 },
  ],
  sky: [{ what: 'pair', gap: 2.6, count: 18, x: [375, 200, 550, 300, 450], of: ['ab', 'sa', 'bs'] }],
};
