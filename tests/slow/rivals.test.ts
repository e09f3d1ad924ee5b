import { expect, test } from 'vitest';
import { resultOf } from '@/game/engine/race';
import { botRace } from '../game/bot-race';

test.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('the %s computer beats the %s one on at least 75 % of 50 seeds', (...strengths) => {
  const winners = Array.from({ length: 50 }, (_, seed) => resultOf(botRace(strengths, seed + 1)).winner);
  const wins = winners.filter((winner) => winner === 0).length;
  console.log(`${strengths.join(' against ')}: ${wins} of 50`);
  expect(wins).toBeGreaterThanOrEqual(38);
});
