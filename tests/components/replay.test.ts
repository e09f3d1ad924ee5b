import { expect, onTestFinished, test, vi } from 'vitest';
import { games } from '@/game/registry';
import { ReplayMatch } from '@/lib/client/match/replay-match';
import { dailyTerms, dailyStreak, localDayOf } from '@/lib/formats/daily';
import { botPlay } from '../game/bot-play';

test.each(Object.values(games))('a replay of $title is the same after any seek', (game) => {
  const whole = botPlay(game, {}, 3, { until: 2000 });
  const match = new ReplayMatch([whole], (input) => ({ input }));
  for (const tick of [1300, 0, 600, 601, 1999, 59]) {
    match.seek(tick);
    expect(match.own.state).toEqual(botPlay(game, {}, 3, { until: tick }).state);
    match.play(5000, 0);
    expect(match.own.playthrough).toEqual(whole);
  }
});

const { kuvid } = games;
const at = (text) => Date.parse(`2027-03-${text}Z`);
const daily = (day, finished = `${day}T12:00`) => ({
  game: 'kuvid',
  ...dailyTerms(kuvid, at(`${day}T00:00`)),
  ticks: 5 * 3600,
  finishedAt: at(finished),
});

test('the daily sky changes at midnight UTC, and only then', () => {
  const seedAt = (text) => dailyTerms(kuvid, at(text)).seed;
  expect(seedAt('01T00:00')).toBe(seedAt('01T23:59:59'));
  expect(seedAt('02T00:00')).not.toBe(seedAt('01T23:59:59'));
});

function liveIn(zone) {
  vi.stubEnv('TZ', zone);
  onTestFinished(vi.unstubAllEnvs);
}

test('two days in a row by the player’s own calendar keep a streak', () => {
  liveIn('America/Los_Angeles');
  // Monday at 09:00 and Tuesday at 18:00, which is Wednesday in UTC.
  const runs = [daily('01', '01T17:00'), daily('03', '03T02:00')];
  expect(dailyStreak([kuvid], runs, localDayOf(at('03T02:30')))).toBe(2);
});

test('a streak counts challenges played on their day, up to today or yesterday', () => {
  liveIn('UTC');
  const runs = [
    daily('01'),
    daily('03', '04T00:02'),
    daily('04'),
    daily('05'),
    daily('05'),
    daily('02', '05T12:00'),
  ];
  const streakOn = (day) => dailyStreak([kuvid], runs, localDayOf(at(`${day}T18:00`)));
  expect(['05', '06', '07'].map(streakOn)).toEqual([3, 3, 0]);
  const easier = { ...daily('05'), config: kuvid.config.parse({ seconds: 10 }) };
  expect(dailyStreak([kuvid], [easier], localDayOf(at('05T18:00')))).toBe(0);
});
