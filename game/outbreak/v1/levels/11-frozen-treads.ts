import type { Level } from '../level';

export const frozenTreads: Level = {
  name: 'Frozen Treads',
  goal: { landings: 5 },
  tip: 'You cannot move, so swap and bank to get past the guards.',
  stars: [3300, 5800],
  adds: { shooterSpeed: -7.5 },
  sky: [{ what: 'guarded', gap: 4, count: 12, x: [375, 200, 550], of: ['abg', 'gsa', 'sab', 'bgs'] }],
};
