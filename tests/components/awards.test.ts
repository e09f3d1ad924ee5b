import { expect, test } from 'vitest';
import { achievementsOf } from '@/components/shell/profile/achievements';
import { rulesOf } from '@/game/engine/versions';
import { games } from '@/game/registry';
import { marksOf, medalSetOf, medalsOf, nextLevelOf, starsByLevel } from '@/lib/formats/awards';
import { checkQuery, readQuery } from '@/lib/formats/config-link';
import { dailyTerms, dayOf, titleOfDaily } from '@/lib/formats/daily';
import { pictureOf } from '@/lib/formats/share';

const DAY = 86_400_000;
const run = (id, changes, score, more = {}) => ({
  game: id,
  rulesVersion: 1,
  config: games[id].config.parse(changes),
  score,
  ranked: true,
  seed: 1,
  ticks: 60,
  finishedAt: Date.now(),
  ...more,
});
const progress = (runs) =>
  Object.fromEntries(achievementsOf(Object.values(games), runs).map(({ name, count }) => [name, count]));

test('a medal is earned at its mark, by any looks or style, and not by other rules', () => {
  const [, silver] = marksOf(games.kuvid, run('kuvid', {}, 0));
  const earned = (...runs) => [...medalsOf(runs).values()];
  expect(earned(run('kuvid', {}, silver.score - 0.01))).toEqual([1]);
  expect(earned(run('kuvid', { alphaStructure: 'linear' }, silver.score), run('kuvid', {}, 0))).toEqual([2]);
  expect(
    earned(
      run('kuvid', { unit: 20 }, 1e6),
      run('kuvid', { mode: 'computer' }, 1e6),
      run('outbreak', { level: 26 }, 1e9),
    ),
  ).toEqual([]);
  expect(medalSetOf('recoil', run('recoil', { northEast: 'laser' }, 0)).preset).toBe('classic');
});

test('a medal that was earned under older rules stays earned, by the marks of those rules', () => {
  const [older, newer] = [1, 3].map((rulesVersion) => run('recoil', {}, 0, { rulesVersion }));
  const [, silver] = marksOf(games.recoil, older);
  expect([...medalsOf([{ ...older, score: silver.score }, newer])]).toEqual([
    [medalSetOf('recoil', newer), 2],
  ]);
});

test('a level keeps its best stars, and the next level is the first that is not won', () => {
  const [two, three] = games.outbreak.campaign[0].stars;
  const runs = [
    run('outbreak', { level: 1 }, three, { rulesVersion: 2 }),
    run('outbreak', { level: 1 }, two, { rulesVersion: 2 }),
    run('outbreak', { level: 2 }, 1e6, { rulesVersion: 2, ranked: false }),
    run('outbreak', { level: 3 }, 0, { rulesVersion: 2 }),
    run('outbreak', { level: 4 }, 1e6),
  ];
  const stars = starsByLevel(games.outbreak, runs);
  expect(stars.slice(0, 4)).toEqual([3, 0, 1, 0]);
  expect(starsByLevel(rulesOf(games.outbreak, 1), runs).slice(0, 4)).toEqual([0, 0, 0, 3]);
  expect([stars, [3, 1, 2], [3, 3, 3]].map(nextLevelOf)).toEqual([2, 2, 3]);
});

test('each achievement starts at nothing, and leads to a game that can be played', () => {
  const all = achievementsOf(Object.values(games), []);
  expect(all.length).toBeGreaterThanOrEqual(25);
  for (const { count, href } of all) {
    const [, , id, query = ''] = href.split(/[/?]/);
    expect(count).toBe(0);
    if (id) expect(checkQuery(games[id], readQuery(games[id], query)).errors).toEqual({});
  }
});

test('achievements count earlier runs', () => {
  const dailies = [9, 8, 7, 5]
    .map((back) => Date.now() - back * DAY)
    .map((time) => run('banana', {}, 0, { ...dailyTerms(games.banana, time), finishedAt: time }));
  const loadout = { northEast: 'laser', northWest: 'rocket', southEast: 'cannon', southWest: 'machine' };
  const others = [
    run('kuvid', { mode: 'computer', rival: 'hard' }, 9, { race: { outcome: 'won' } }),
    run('recoil', loadout, 1e9),
    run('outbreak', { level: 12 }, 0),
  ];
  expect(progress([...dailies, ...others])).toMatchObject({
    Habit: 3,
    'Full Week': 3,
    'Beat the Machine': 1,
    'Long Distance': 0,
    'Mixed Bag': 1,
    'Peak Form': 1,
    'Northern Light': 1,
    'Safe Harbour': 0,
  });
});

test('dailies are numbered from the first of January 2026', () => {
  expect(titleOfDaily(dayOf(Date.UTC(2026, 1, 1)), 'Fog')).toBe('Daily #32: Fog');
});

test('a run’s picture has a bar for what was scored in each twelfth', () => {
  expect(pictureOf([0, 0, 7, 8, 8, 8, 12, 12, 12, 12, 12, 12, 12])).toBe('▁█▂▁▁▅▁▁▁▁▁▁');
  expect(pictureOf([0])).toBe('▁'.repeat(12));
});
