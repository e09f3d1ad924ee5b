import type { Level } from '../level';

export const farSide: Level = {
  name: 'The Far Side',
  goal: { bankedHits: 12 },
  tip: 'A shot that leaves one side comes in at the other.',
  stars: [1600, 2500],
  twist: 'portals',
  adds: { shooterSpeed: -7.5 },
  walls: [{ element: 'beta', y: 730, from: 235, to: 515 }],
  sky: [{ what: 'single', gap: 1.9, count: 24, x: [250, 500, 330, 420], of: ['a', 'g', 's'] }],
};
