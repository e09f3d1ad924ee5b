import { expect, test } from 'vitest';
import { findRoutes, pathOf } from '@/game/island/map/routes';
import { mapOf } from '@/game/island/map/shipped';
import { EAST, MID, NORTH, WEST, world } from './world';

test('a road of 24 units takes 4 s, and the first card to arrive is stationed', () => {
  const { march, run, town } = world();
  march(0, [4, 2], WEST, MID);
  run(239);
  expect(town(MID)).toEqual([null, []]);
  run(1);
  expect(town(MID)).toEqual([0, [4, 2]]);
});

test('a computer’s speed is a share of the player’s', () => {
  const { march, run, state } = world({ speed: 200, rivalSpeed: 50 });
  march(0, [1], WEST, MID);
  march(1, [1], EAST, MID);
  run(10);
  expect(state.carriers.map(({ along }) => along)).toEqual([2000, 1000]);
});

test('the shortest path is by length, not by the number of roads', () => {
  const map = mapOf('v1-all-a.20.20.1_b.40.20.1_c.60.20.1_d.80.20.1_far.50.80.1-1.5_5.4_1.2_2.3_3.4-1_4');
  expect(pathOf(findRoutes(map), 0, 3)).toEqual([1, 2, 3]);
});

test('a carrier passes through its own towns, and joins the one that it was sent to', () => {
  const { hold, order, run, town } = world();
  const [, card] = hold(WEST, 0, [1, 7]);
  hold(MID, 0, [2]);
  hold(NORTH, 0, [3]);
  order({ type: 'send', from: WEST, to: NORTH, cards: [card] });
  run(479);
  expect([town(MID), town(NORTH)]).toEqual([
    [0, [2]],
    [0, [3, 7]],
  ]);
});

test('a carrier stops to take an unowned town on its way', () => {
  const { march, run, town, carriers } = world();
  march(0, [5, 6], WEST, MID, { target: NORTH });
  run(240);
  expect([town(MID), carriers()]).toEqual([[0, [5, 6]], []]);
});

test('arrivals that do not fit go to the hand, and then are discarded', () => {
  const { deal, hold, march, run, town, hand, of } = world();
  deal([1, 1, 1, 1, 1, 1]);
  hold(MID, 0, [2, 2, 2, 2, 2, 2, 2]);
  march(0, [7, 8, 9], WEST, MID);
  run(240);
  expect([town(MID)[1].at(-1), hand().at(-1)]).toEqual([7, 8]);
  expect(of('discarded')).toMatchObject([{ cards: [{ value: 9 }] }]);
});

test('a town that falls while a carrier is on its way is fought for', () => {
  const { hold, march, run, town } = world();
  hold(MID, 0, [2]);
  march(1, [5], EAST, MID, { along: 20_000 });
  march(0, [6], WEST, MID, { target: NORTH });
  run(76);
  expect(town(MID)).toEqual([1, [2]]);
  run(200);
  expect(town(MID)).toEqual([0, [2]]);
});

test('a town that is won while a carrier is on its way to attack it is joined', () => {
  const { hold, march, run, town, of } = world();
  hold(MID, 1, [2]);
  march(0, [5], WEST, MID, { along: 20_000 });
  march(0, [6], WEST, MID);
  run(240);
  expect([town(MID), of('clashed').length]).toEqual([[0, [2, 6]], 1]);
});

test('an enemy town with no cards falls without a fight', () => {
  const { hold, march, run, town } = world();
  hold(MID, 1);
  march(0, [1], WEST, MID);
  run(240);
  expect(town(MID)).toEqual([0, [1]]);
});
