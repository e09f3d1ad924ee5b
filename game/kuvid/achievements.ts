import { type AchievementRule, runsThat } from '../engine/achievements';

export const achievements: AchievementRule[] = [
  {
    name: 'Needle’s Eye',
    how: 'Score 20 in KuVid at its smallest size',
    query: 'unit=5',
    goal: 1,
    count: runsThat(({ config, score }) => config.unit === 5 && score >= 20),
  },
  {
    name: 'Deluge',
    how: 'Score 50 in KuVid on hard',
    query: 'difficulty=hard',
    goal: 1,
    count: runsThat(({ config, score }) => config.difficulty === 'hard' && score >= 50),
  },
  {
    name: 'Beat the Machine',
    how: 'Win a race against the Hard computer',
    query: 'mode=computer&rival=hard',
    goal: 1,
    count: runsThat(
      ({ config, hasWonRace }) => hasWonRace && config.mode === 'computer' && config.rival === 'hard',
    ),
  },
  {
    name: 'Elbow Room',
    how: 'Race a friend at one keyboard',
    query: 'mode=keyboard',
    goal: 1,
    count: runsThat(({ config }) => config.mode === 'keyboard'),
  },
  {
    name: 'Long Distance',
    how: 'Win a race online',
    query: 'mode=online',
    goal: 1,
    count: runsThat(({ config, hasWonRace }) => hasWonRace && config.mode === 'online'),
  },
];
