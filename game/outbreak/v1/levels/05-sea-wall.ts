import type { Level } from '../level';

export const seaWall: Level = {
  name: 'Sea Wall',
  goal: { bankedHits: 4 },
  tip: 'You have no Sigma atoms. Bank off a side wall to get behind them, for double points.',
  stars: [670, 840],
  walls: [{ element: 'sigma', y: 690, from: 235, to: 515 }],
  adds: { shooterSpeed: -7.5 },
  sky: [{ what: 'single', gap: 2.7, count: 17, x: [300, 450, 375, 250, 500], of: ['a', 'b'], speed: 75 }],
};
