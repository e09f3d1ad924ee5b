import { type AchievementRule, runsThat } from '../engine/achievements';

import { isLevel } from './config';

export const achievements: AchievementRule[] = [
  {
    name: 'Twisted',
    how: 'Score 10,000 in Outbreak with five different twists',
    query: 'twist=mirrors',
    goal: 5,
    count: (runs) =>
      new Set(
        runs
          .filter(({ config, score }) => config.twist !== 'none' && score >= 10_000)
          .map(({ config }) => config.twist),
      ).size,
  },
  {
    name: 'Breakneck',
    how: 'Score 20,000 in Outbreak at a pace of 200',
    query: 'pace=200',
    goal: 1,
    count: runsThat(({ config, score }) => config.pace === 200 && score >= 20_000),
  },
  {
    name: 'Millionaire',
    how: 'Score a million in a run of Outbreak',
    goal: 1,
    count: runsThat(({ config, score }) => !isLevel(config) && score >= 1_000_000),
  },
];
