import { expect, test } from 'vitest';
import { island } from '@/game/island/definition';
import { writeMap } from '@/game/island/map/format';
import { mapOf, SHIPPED } from '@/game/island/map/shipped';
import { checkQuery, linkTo, readQuery } from '@/lib/formats/config-link';
import { largestMap } from './largest-map';
import { CROSS, EAST, MID, NORTH, WEST, world } from './world';

const messages = (changes) => island.config.safeParse(changes).error?.issues.map(({ message }) => message);

test.each(SHIPPED)('$title is sound for all its players, and is written as it was read', ({ id, text }) => {
  expect(messages({ map: id, rivals: ['empire', 'fable'].includes(id) ? 2 : 3 })).toBeUndefined();
  expect(writeMap(mapOf(id, 1))).toBe(text);
  expect(messages({ map: writeMap(mapOf(id)) })).toBeUndefined();
});

test.each([
  ['_2.5-', '-', 'No road leads to South.'],
  ['1.2_2.3_2.4_2.5', '1.2_2.3_4.5', 'North cannot be reached from West.'],
  ['left_right', 'left_right_far side', 'The region Far Side has no town.'],
  ['left_right', 'left_left', 'Two regions are called Left.'],
  ['east.68.50.2', 'east.68.50.3', 'East is in no region.'],
  ['east.68', 'east.58', 'East is too close to Mid.'],
  ['east.68', 'east.149', 'East is off the edge of the chart.'],
  ['east.68', 'west.68', 'Two towns are called West.'],
  ['east.68', '.68', 'Town 3 needs a name.'],
  ['east.68', 'e<t.68', 'The town “E<T” needs a name of up to 14 letters, digits and spaces.'],
  ['east.68.50.2', 'east.68', 'The town “east.68” needs a name, x, y and a region.'],
  ['2.5-', '2.5_5.2-', 'Two roads join South and Mid.'],
  ['2.5-', '2.5_3.3-', 'A road leads from East to itself.'],
  ['2.5-', '2.6-', 'The road “2.6” does not join two of the map’s towns.'],
  ['1_3_4_5', '1_3_3', 'East is home to two players.'],
  ['1_3_4_5', '1_9', 'The home “9” is not one of the map’s towns.'],
  ['1_3_4_5', '1', 'A map needs at least two home towns.'],
  ['1_3_4_5', '1_3', 'This map has 2 home towns: mark another, or play against fewer rivals.'],
  ['-1_3_4_5', '', 'This map is cut short or damaged: it needs regions, towns, roads and homes.'],
  ['v1', 'v3', 'This map comes from a newer version of the game.'],
  ['v1', 'x', 'Map must be the name of a shipped map, such as gull, or a map from the editor.'],
])('with %s as %s: %s', (sound, broken, message) => {
  expect(messages({ map: CROSS.replace(sound, broken) })).toEqual([message]);
});

test('huge maps and commands are refused', () => {
  expect(messages({ map: 'v1-'.padEnd(1e6, 'a_') })).toEqual(['A map has at most 3000 characters.']);
  expect(island.command.safeParse({ type: 'place', town: 0, cards: Array(11).fill(1) }).success).toBe(false);
});

test('a hand must hold the starting cards', () => {
  expect(messages({ handLimit: 3 })).toEqual(['A hand must have room for the 4 starting cards.']);
});

test('the largest map, with every setting changed, fits a link of 2,000 characters, in any letter case', () => {
  const defaults = island.config.parse({});
  const numbers = Object.entries(defaults).flatMap(([key, value]) =>
    typeof value === 'number' ? [[key, value + 1]] : [],
  );
  const config = { ...Object.fromEntries(numbers), combat: 'attrition', map: largestMap() };
  const link = linkTo('build', island, { config, seed: 4294967295 });
  expect(link.length).toBeLessThan(1800);
  expect(checkQuery(island, readQuery(island, link.split('?')[1].toUpperCase()))).toEqual({
    rulesVersion: 2,
    config,
    seed: 4294967295,
    errors: {},
  });
});

/** West starts with 9 and 2, Mid is the first rival's with a 4, and that rival has settings of its own. */
const SET_UP = `${CROSS.replace('v1', 'v2').replace('20.50.1', '20.50.1.0.9.2').replace('44.50.1', '44.50.1.2.4')}-9.1.1.200.100.4.3`;

test('a map gives towns their holders and garrisons, if those players play', () => {
  const { town } = world({ map: SET_UP.replace('44.26.2', '44.26.2.0.7') });
  expect([WEST, MID, EAST, NORTH].map(town)).toEqual([
    [0, [9, 2]],
    [1, [4]],
    [1, []],
    [null, []],
  ]);
});

test('a rival plays by the map’s settings for it, and any other by the game’s', () => {
  const { state, run, of, march, hold } = world({ map: SET_UP, rivals: 2, rivalHighChance: 0 }, true);
  for (const [town, seat] of [
    [WEST, 0],
    [NORTH, 2],
  ])
    hold(town, seat, Array(8).fill(20));
  march(1, [1], EAST, MID);
  run(1);
  expect(state.carriers[0].along).toBe(200);
  run(18 * 60);
  const draws = (seat) =>
    of('drew')
      .filter((event) => event.seat === seat)
      .map(({ cards }) => cards[0].value > 5);
  expect([draws(1), draws(2)]).toEqual([
    [true, true],
    [false, false, false],
  ]);
});

test.each([
  ['1.2.4', '1.2.21', 'The garrison of Mid must be up to 10 cards, each from 1 to 20.'],
  ['1.2.4', '1.5.4', 'Mid is held by a player who has no home town.'],
  ['1.2.4', `1.2${'.4'.repeat(9)}`, 'A town must have room for the 9 cards that Mid starts with.'],
  ['-1_3_4', '-0_3_4', 'You have no home town.'],
  ['.200.', '.201.', 'Rival 1: Carrier speed must be a whole number from 50 to 200.'],
  ['.200.100.4.3', '', 'The rival “9.1.1” needs seven numbers.'],
  [
    '-9.1.1.200.100.4.3',
    '',
    'This map is cut short or damaged: it needs regions, towns, roads, homes and rivals.',
  ],
])('a map of version 2, with %s as %s: %s', (sound, broken, message) => {
  expect(messages({ map: SET_UP.replace(sound, broken) })).toEqual([message]);
});

test('a map of version 2 is written as it was read', () => {
  expect(writeMap(mapOf(SET_UP))).toBe(SET_UP);
});
