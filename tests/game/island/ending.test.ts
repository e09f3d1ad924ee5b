import { expect, test } from 'vitest';
import { island } from '@/game/island/definition';
import { rulesIn } from '@/game/island/versions';
import { EAST, MID, NORTH, WEST, world } from './world';

test('the last one left wins: 10 a town, 100, and 100,000 ÷ the seconds; under the first rules, the seconds left', () => {
  const { march, run, state } = world();
  march(0, [1], MID, EAST);
  run(239);
  expect([island.isOver(state), island.score(state)]).toEqual([false, 10]);
  run(1);
  expect([state.ending, island.score(state)]).toEqual([{ by: 'conquest', winner: 0 }, 20 + 100 + 25_000]);
  Object.assign(state.players[0], { attacks: 5, attacksWon: 2 });
  expect(island.score(state)).toBe(20 + 100 + 10_000);
  expect(island.score({ ...state, rules: rulesIn(1) })).toBe(20 + 100 + 896);
});

test('a player with no town plays on while they have a carrier', () => {
  const { hold, march, run, state, town } = world();
  hold(WEST, 1);
  march(0, [1], MID, NORTH);
  run(240);
  expect([island.isOver(state), town(NORTH)]).toEqual([false, [0, [1]]]);
});

test('the game ends when the person is out, whatever is in their hand', () => {
  const { deal, hold, run, state } = world({ rivals: 2 });
  deal([10]);
  hold(WEST, 1);
  run(1);
  expect([island.isOver(state), island.score(state)]).toEqual([true, 0]);
});

test('after 15 minutes most towns wins', () => {
  const { deal, hold, run, state } = world();
  hold(MID, 0);
  deal([10], 1);
  state.tick = 53_998;
  run(1);
  expect(state.ending).toBeNull();
  run(1);
  expect([state.ending, island.score(state)]).toEqual([{ by: 'time', winner: 0 }, 120]);
});

test.each([
  [5, 1],
  [6, null],
  [7, 0],
])('with towns level, a hand of %i against 6 in all makes the winner %s', (value, winner) => {
  const { deal, hold, march, run, state } = world({ seconds: 10 });
  deal([value]);
  deal([1], 1);
  hold(EAST, 1, [2]);
  run(599);
  march(1, [3], EAST, MID);
  run(1);
  expect(state.ending).toEqual({ by: 'time', winner });
});
