import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxes } from '@/game/boxes/definition';
import { KINDS } from '@/game/boxes/kinds';
import { botPlay, median } from '../game/bot-play';
import { PROPERTIES } from '../game/boxes/properties';
import { duel } from '../game/boxes/world';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

function sweep(name, changes, count) {
  const matches = seeds(count).map((seed) => botPlay(boxes, { red: 'computer', ...changes }, seed).state);
  const seconds = matches.map(({ tick }) => Math.round(tick / 60)).sort((a, b) => a - b);
  const wins = [0, 1, 2, 3].map((seat) => matches.filter(({ ending }) => ending.winner === seat).length);
  console.log(
    `${name}: ${seconds[0]} / ${seconds[count >> 1]} / ${seconds.at(-1)} s, wins ${wins.join(' ')}`,
  );
  return { seconds, wins, causes: [...new Set(matches.map(({ ending }) => ending.cause))] };
}

/** Red's wins and median score in 20 Quick Games. */
function record(game, strength) {
  const matches = seeds(20).map((seed) => botPlay(game, { strength }, seed).state);
  return {
    wins: matches.filter(({ ending }) => ending.winner === 0).length,
    score: median(matches.map(boxes.score)),
  };
}

test('the bot wins half its matches against normal computers, and no held key comes near it', () => {
  const holding =
    (kind) =>
    () =>
    ({ running, clock }) =>
      running ? (clock % 6 ? [] : [{ type: 'buy', seat: 0, kind }]) : [{ type: 'run', running: true }];
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((strength) => record(boxes, strength));
  const held = Object.fromEntries(
    KINDS.map((kind) => [kind, record({ ...boxes, createBot: holding(kind) }, 'normal')]),
  );
  console.table({ easy, normal, hard, ...held });
  expect(normal.wins).toBeGreaterThanOrEqual(10);
  expect([easy.wins >= normal.wins, normal.wins > hard.wins]).toEqual([true, true]);
  for (const { wins, score } of Object.values(held)) {
    expect(wins).toBeLessThanOrEqual(2);
    expect(score).toBeLessThan(0.7 * normal.score);
  }
});

test('over 100 seeds a Quick Game takes two to six minutes, and no seat wins more than 40', () => {
  const { seconds, wins, causes } = sweep('Quick', {}, 100);
  expect(causes).toEqual(['kills']);
  expect(seconds[0]).toBeGreaterThanOrEqual(120);
  expect(seconds.at(-1)).toBeLessThanOrEqual(360);
  expect(Math.max(...wins)).toBeLessThanOrEqual(40);
});

test.each([4, 5, 48])(
  'over 100 seeds with %i bases the kill limit is reached, and no seat wins more than 40',
  (bases) => {
    const { wins, causes } = sweep(`${bases} bases`, { mode: 'standard', bases }, 100);
    expect(causes).toEqual(['kills']);
    expect(Math.max(...wins)).toBeLessThanOrEqual(40);
  },
);

test.each([
  ['the death limit', { killLimitOn: false, deathLimitOn: true }, 'survival', 3],
  ['the spawn limit', { killLimitOn: false, spawnLimitOn: true }, 'spent', 3],
  ['a population limit of 100', { populationLimitOn: true, populationLimit: 100 }, 'kills', 3],
  ['two seats', { yellow: 'empty', purple: 'empty' }, 'kills', 3],
  ['no limit', { killLimitOn: false }, 'time', 1],
])('computers finish a match with %s, on every layout', (name, changes, cause, count) => {
  for (const bases of [4, 5, 48])
    expect(sweep(`${name}, ${bases} bases`, { mode: 'standard', bases, ...changes }, count).causes).toEqual([
      cause,
    ]);
});

test('over 100 seeds each kind of box beats one other of the same cost, and loses to the third', () => {
  for (const [winner, loser] of [
    ['armored', 'regular'],
    ['regular', 'ranged'],
    ['ranged', 'armored'],
  ]) {
    for (const cost of [100, 400]) {
      const wins = seeds(100).filter((seed) => duel([winner], [loser], cost, seed)).length;
      console.log(`$${cost} of ${winner} beats ${loser} ${wins} times`);
      expect(wins).toBeGreaterThanOrEqual(90);
    }
  }
});

test.each(Object.entries(PROPERTIES))('%s', (_, property) => fc.assert(property, { seed: 2, numRuns: 400 }));
