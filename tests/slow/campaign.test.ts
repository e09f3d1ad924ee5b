import { expect, test } from 'vitest';
import { starsOf } from '@/game/engine/campaign';
import { outbreak } from '@/game/outbreak/definition';
import { median } from '../game/bot-play';
import { BLIND_WAYS, blindPlayer, botRun, playRun } from '../game/outbreak/v1/players';

const numbers = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const stars = (state) =>
  starsOf(outbreak.campaign[state.config.level - 1], {
    ranked: outbreak.isRanked(state),
    score: state.score,
  });
// Other seeds than those that the marks were set from.
const runs = (skill, level) => numbers(101, 20).map((seed) => botRun(skill, seed, { changes: { level } }));

test.each(numbers(4, 27))('no blind way earns three stars in level %i', (level) => {
  expect(
    Math.max(...BLIND_WAYS.map((way) => stars(playRun(blindPlayer(way), 1, { changes: { level } })))),
  ).toBeLessThan(3);
});

test.each(numbers(1, 10))('the novice wins level %i in four tries of five', (level) => {
  expect(runs('novice', level).filter(stars).length).toBeGreaterThanOrEqual(16);
});

test('levels take the regular 45 to 90 s, and its mean stars fall from chapter to chapter', () => {
  const chapters = [1, 11, 21].map((first) => numbers(first, 10).map((level) => runs('regular', level)));
  for (const level of chapters.flat())
    expect(Math.abs(median(level.filter(stars).map(({ tick }) => tick / 60)) - 67.5)).toBeLessThanOrEqual(
      22.5,
    );
  const means = chapters.map((chapter) => chapter.flat().reduce((sum, state) => sum + stars(state), 0) / 200);
  console.log(`The regular's mean stars: ${means.join(', ')}`);
  expect(means[1]).toBeLessThan(means[0]);
  expect(means[2]).toBeLessThan(means[1]);
});
