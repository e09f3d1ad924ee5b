import { type AchievementRule, runsThat } from '../engine/achievements';

export const achievements: AchievementRule[] = [
  {
    name: 'Master Smith',
    how: 'Earn a medal as a Legend in Banana Forge',
    query: 'standing=8',
    goal: 1,
    count: runsThat(({ config, hasMedal }) => hasMedal && config.standing === 8),
  },
];
