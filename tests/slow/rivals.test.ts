import { expect, test } from 'vitest';
import { rankingOf } from '@/game/engine/match';
import { winnerOf } from '@/game/engine/ranking';
import { kuvid } from '@/game/kuvid/definition';
import { botRace, raceOf } from '../game/bot-race';
import { parkedGun } from '../game/parked-gun';

test.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('the %s computer beats the %s one on at least 75 % of 50 seeds', (...strengths) => {
  const winners = Array.from({ length: 50 }, (_, seed) => winnerOf(rankingOf(botRace(strengths, seed + 1))));
  const wins = winners.filter((winner) => winner === 0).length;
  console.log(`${strengths.join(' against ')}: ${wins} of 50`);
  expect(wins).toBeGreaterThanOrEqual(38);
});

test.each([
  ['left', -1],
  ['right', 1],
])('the hard computer beats a gun parked at the %s wall on 15 of 20 seeds, and 150 of 200', (name, wall) => {
  const results = Array.from({ length: 200 }, (_, index) => {
    const seed = index + 1;
    const match = raceOf([kuvid.race.createRival({ rival: 'hard' }, seed), parkedGun(wall)], seed);
    match.play(Infinity);
    return winnerOf(rankingOf(match.playthroughs)) === 0;
  });
  const winsOf = (races) => results.slice(0, races).filter(Boolean).length;
  console.log(`hard against a gun at the ${name} wall: ${winsOf(20)} of 20, ${winsOf(200)} of 200`);
  expect(winsOf(20)).toBeGreaterThanOrEqual(15);
  expect(winsOf(200)).toBeGreaterThanOrEqual(150);
});
