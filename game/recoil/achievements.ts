import { type AchievementRule, runsThat } from '../engine/achievements';
import { TICKS_PER_SECOND } from '../engine/definition';
import { QUADRANTS } from './config';

export const achievements: AchievementRule[] = [
  {
    name: 'Mixed Bag',
    how: 'Earn a Recoil medal with four different weapons',
    goal: 1,
    count: runsThat(
      ({ config, hasMedal }) => hasMedal && new Set(QUADRANTS.map((key) => config[key])).size === 4,
    ),
  },
  {
    name: 'Untouchable',
    how: 'Last two minutes of Recoil with one life',
    query: 'health=1',
    goal: 1,
    count: runsThat(({ config, ticks }) => config.health === 1 && ticks >= 120 * TICKS_PER_SECOND),
  },
];
