import { type AchievementRule, runsThat } from '../engine/achievements';
import { COLOURS } from './measures';

export const achievements: AchievementRule[] = [
  {
    name: 'Full House',
    how: 'Finish a Box Battle with four people',
    query: 'yellow=human&purple=human&blue=human',
    goal: 1,
    count: runsThat(({ config }) => COLOURS.every((colour) => config[colour] === 'human')),
  },
];
