import { expect, test } from 'vitest';
import { EAST, MID, NORTH, SOUTH, WEST, world } from './world';

/** No unowned town is left, and nobody draws for 30 s. */
function standoff(changes = {}) {
  const game = world({ rivalDrawWait: 30, ...changes }, true);
  for (const town of [WEST, MID, NORTH, SOUTH]) game.hold(town, 0, Array(8).fill(10));
  return game;
}

test('it places a card every 2 s, and at most 6 in a town', () => {
  const { deal, run, town, hand } = standoff({ rivalAttack: 8 });
  deal([1, 2, 3, 4, 5, 6, 7], 1);
  run(239);
  expect(town(EAST)).toEqual([1, [1]]);
  run(1000);
  expect([town(EAST), hand(1)]).toEqual([[1, [1, 2, 3, 4, 5, 6]], [7]]);
});

test('it first sends one card to an unowned town, after 4 s, though it could attack', () => {
  const { hold, run, state, carriers } = world({}, true);
  hold(MID, 1, [1, 2, 3, 4, 5, 6]);
  run(239);
  expect(carriers()).toEqual([]);
  run(1);
  expect([carriers(), state.towns[state.carriers[0].target].owner]).toEqual([[[1, [2]]], null]);
});

test('it attacks from a town with more than four cards, with all but the stationed one', () => {
  const { hold, run, carriers } = standoff();
  hold(EAST, 1, [1, 2, 3, 4]);
  run(600);
  expect(carriers()).toEqual([]);
  hold(EAST, 1, [1, 2, 3, 4, 5]);
  run(30);
  expect(carriers()).toEqual([[1, [2, 3, 4, 5]]]);
});

test('it draws by its own wait', () => {
  const { run, hand } = world({ rivalDrawWait: 2, rivalPlaceWait: 30 }, true);
  run(600);
  expect([hand(0).length, hand(1).length]).toEqual([2, 5]);
});
