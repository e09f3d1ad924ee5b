import { expect, test } from 'vitest';
import { EAST, MID, NORTH, WEST, world } from './world';

const AT_THE_GATE = { along: 23_900 };

test.each([
  ['classic', 2],
  ['attrition', 7],
])('under %s, 9 against 2 leaves a %i, after 0.6 s', (combat, left) => {
  const { hold, march, run, town } = world({ combat });
  hold(MID, 1, [2]);
  march(0, [9], WEST, MID, AT_THE_GATE);
  run(36);
  expect(town(MID)).toEqual([1, [2]]);
  run(1);
  expect(town(MID)).toEqual([0, [left]]);
});

test('the stationed card fights last, and the rest in the order placed', () => {
  const { hold, march, run, town, of } = world({ combat: 'attrition' });
  hold(MID, 1, [9, 1, 2]);
  march(0, [7], WEST, MID, AT_THE_GATE);
  run(109);
  expect(of('duelled').map(({ destroyed }) => destroyed[0].value)).toEqual([1, 2, 4]);
  expect(town(MID)).toEqual([1, [5]]);
});

test('a tie destroys both, and if they were the last the town keeps its owner', () => {
  const { hold, march, run, town, carriers, state } = world();
  hold(MID, 1, [4]);
  march(0, [4], WEST, MID, AT_THE_GATE);
  run(37);
  expect([town(MID), carriers(), state.fights]).toEqual([[1, []], [], []]);
});

test('head-on carriers fight where they meet, and the winner goes on its way', () => {
  const { march, run, state, carriers, town } = world();
  march(0, [5, 8], WEST, MID);
  march(1, [3], MID, WEST);
  run(120);
  expect(state.carriers.map(({ along, fight }) => [along, fight !== null])).toEqual([
    [12_000, true],
    [12_000, true],
  ]);
  run(36);
  expect(carriers()).toEqual([[0, [3, 8]]]);
  run(120);
  expect(town(MID)).toEqual([0, [3, 8]]);
});

test.each([50, 73, 199, 300])('head-on carriers never slip past each other at speed %i', (speed) => {
  for (const along of [0, 1, 23_700, 23_999]) {
    const { march, run, of } = world({ speed, rivalSpeed: 200 });
    march(1, [3], MID, WEST, { along });
    march(0, [3], WEST, MID);
    run(500);
    expect(of('duelled').length + of('took').length).toBeGreaterThan(0);
    if (along < 2) expect(of('clashed')).toMatchObject([{ town: null }]);
  }
});

test('a faster carrier fights an enemy that it catches up with, but passes a friend', () => {
  const { march, run, of } = world({ rivalSpeed: 200 });
  march(0, [3], WEST, MID, { along: 3000 });
  march(1, [4], WEST, MID);
  march(1, [4], EAST, MID);
  march(1, [4], EAST, MID);
  run(31);
  expect(of('clashed')).toMatchObject([{ town: null, sides: [0, 1] }]);
});

test('a latecomer joins a fight on the road, behind its own side', () => {
  const { march, run, carriers, of } = world({ combat: 'attrition' });
  march(0, [1], WEST, MID, { along: 11_900 });
  march(1, [5], MID, WEST, { along: 11_900 });
  march(0, [9], WEST, MID, { along: 10_000 });
  run(73);
  expect([of('clashed').length, carriers()]).toEqual([1, [[0, [5]]]]);
});

test('relief lines up behind the garrison but before the stationed card, then goes on its way', () => {
  const { hold, march, run, town, carriers } = world({ combat: 'attrition' });
  hold(MID, 0, [10, 1]);
  march(1, [4], EAST, MID, AT_THE_GATE);
  march(0, [8], WEST, MID, { along: 23_000, target: NORTH });
  run(73);
  expect([town(MID), carriers()]).toEqual([[0, [10]], [[0, [5]]]]);
  run(240);
  expect(town(NORTH)).toEqual([0, [5]]);
});

test('three sides pair off in turn, and the last with cards takes the town', () => {
  const { hold, march, run, town, of } = world({ rivals: 2, combat: 'attrition' });
  hold(MID, 1, [1, 2]);
  march(0, [5, 3], WEST, MID, AT_THE_GATE);
  march(2, [4, 9], NORTH, MID, { along: 23_000 });
  run(1 + 5 * 36);
  expect(of('duelled').map(({ sides, winner }) => [...sides, winner])).toEqual([
    [1, 0, 0],
    [0, 2, 2],
    [2, 1, null],
    [0, 2, 2],
  ]);
  expect(town(MID)).toEqual([2, [6]]);
});
