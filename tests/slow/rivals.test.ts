import { expect, test } from 'vitest';
import { rankingOf } from '@/game/engine/match';
import { winnerOf } from '@/game/engine/ranking';
import { botRace } from '../game/bot-race';

test.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('the %s computer beats the %s one on at least 75 % of 50 seeds', (...strengths) => {
  const winners = Array.from({ length: 50 }, (_, seed) => winnerOf(rankingOf(botRace(strengths, seed + 1))));
  const wins = winners.filter((winner) => winner === 0).length;
  console.log(`${strengths.join(' against ')}: ${wins} of 50`);
  expect(wins).toBeGreaterThanOrEqual(38);
});
