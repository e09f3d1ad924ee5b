import type { AchievementRule } from '../engine/achievements';

export const achievements: AchievementRule[] = [
  {
    name: 'Island Hopper',
    how: 'Finish Island Cards on four maps',
    goal: 4,
    count: (runs) => new Set(runs.map(({ config }) => config.map)).size,
  },
];
