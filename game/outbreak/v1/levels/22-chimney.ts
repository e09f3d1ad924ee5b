import type { Level } from '../level';

export const chimney: Level = {
  name: 'Chimney',
  goal: { bankedHits: 16, landings: 8 },
  tip: 'The only way up is at the right. Your shots split and home once they have banked.',
  stars: [6400, 8000],
  upgrades: ['prism', 'guideRails'],
  walls: [{ element: 'sigma', y: 600, from: 30, to: 540 }],
  sky: [{ what: 'pair', gap: 2.4, count: 20, x: [200, 400, 300], of: ['ab', 'ga', 'bg'], speed: 75 }],
};
