import { expect, test } from 'vitest';
import { games } from '@/game/registry';
import { Reel } from '@/lib/client/reel';
import { dailySetup, dailyStreak } from '@/lib/formats/daily';
import { botPlay } from '../game/bot-play';

test.each(Object.values(games))('a replay of $title is the same after any seek', (game) => {
  const whole = botPlay(game, {}, 3, { until: 2000 });
  const reel = new Reel(whole);
  for (const tick of [1300, 0, 600, 601, 1999, 59]) {
    reel.seek(tick);
    expect(reel.seat.state).toEqual(botPlay(game, {}, 3, { until: tick }).state);
    reel.seat.play(5000, 0);
    expect(reel.seat.playthrough).toEqual(whole);
  }
});

const { kuvid } = games;
const at = (text) => Date.parse(`2027-03-${text}Z`);
const daily = (day, finished = `${day}T12:00`) => ({
  game: 'kuvid',
  ...dailySetup(kuvid, at(`${day}T00:00`)),
  finishedAt: at(finished),
});

test('the daily sky changes at midnight UTC, and only then', () => {
  const seedAt = (text) => dailySetup(kuvid, at(text)).seed;
  expect(seedAt('01T00:00')).toBe(seedAt('01T23:59:59'));
  expect(seedAt('02T00:00')).not.toBe(seedAt('01T23:59:59'));
});

test('a streak counts challenges played on their day, up to today or yesterday', () => {
  const runs = [
    daily('01'),
    daily('03', '04T00:02'),
    daily('04'),
    daily('05'),
    daily('05'),
    daily('02', '05T12:00'),
  ];
  const streakOn = (day) => dailyStreak([kuvid], runs, at(`${day}T18:00`));
  expect(['05', '06', '07'].map(streakOn)).toEqual([3, 3, 0]);
  const easier = { ...daily('05'), config: kuvid.config.parse({ seconds: 10 }) };
  expect(dailyStreak([kuvid], [easier], at('05T18:00'))).toBe(0);
});
