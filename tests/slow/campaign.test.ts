import { expect, test } from 'vitest';
import { starsOf } from '@/game/engine/campaign';
import { outbreak } from '@/game/outbreak/definition';
import { BLIND_WAYS, blindPlayer, botRun, playRun } from '../game/outbreak/players';

const numbers = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const stars = (state) =>
  starsOf(outbreak.campaign[state.config.level - 1], {
    ranked: outbreak.isRanked(state),
    score: state.score,
  });

test('after the first chapter, blind play earns three stars in under one try of a hundred', () => {
  const tries = numbers(16, 45).flatMap((level) =>
    BLIND_WAYS.map((way) => stars(playRun(blindPlayer(way), 1, { changes: { level } }))),
  );
  expect(tries.filter((count) => count === 3).length / tries.length).toBeLessThan(0.01);
});

test('the regular earns fewer stars after the first chapter, and the expert more than the regular in each', () => {
  const meansOf = (skill) =>
    [1, 16, 31, 46].map(
      (first) =>
        numbers(first, 15)
          .flatMap((level) =>
            numbers(101, 6).map((seed) => stars(botRun(skill, seed, { changes: { level } }))),
          )
          .reduce((sum, count) => sum + count) / 90,
    );
  const [regular, expert] = ['regular', 'expert'].map(meansOf);
  console.log(`Mean stars by chapter: the regular ${regular.join(', ')}; the expert ${expert.join(', ')}`);
  expect(Math.max(...regular.slice(1))).toBeLessThan(regular[0]);
  for (const [chapter, mean] of expert.entries()) expect(mean).toBeGreaterThan(regular[chapter]);
});
