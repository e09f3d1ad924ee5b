import fc from 'fast-check';
import { expect, test } from 'vitest';
import { townToward } from '@/components/games/island/controls/town-toward';
import { layOut, turnBack } from '@/components/games/island/art/layout';
import {
  addRegion,
  addTown,
  changeTown,
  cleanName,
  editable,
  openSpot,
  removeTown,
  setHome,
  withoutEmptyRegions,
} from '@/components/games/island/editor/edits';
import { island } from '@/game/island/definition';
import { faultOf } from '@/game/island/map/faults';
import { NO_HOME, readMap, titleOf, writeMap } from '@/game/island/map/format';
import { mapOf, SHIPPED } from '@/game/island/map/shipped';
import { checkQuery, linkTo, readQuery } from '@/lib/formats/config-link';
import { mutatedMaps } from '../game/island/mutations';
import { CROSS, EAST, MID, NORTH, SOUTH, WEST } from '../game/island/world';

test.each(SHIPPED)('the arrow keys reach every town of $title, lying or upright', ({ id }) => {
  for (const isTall of [false, true]) {
    const { towns } = layOut(mapOf(id), isTall).map;
    const reached = new Set([0]);
    for (const town of reached)
      for (const [x, y] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])
        reached.add(townToward(towns, town, { x, y }));
    expect(reached.size).toBe(towns.length);
  }
});

test('whatever map a link holds, the editor says why it cannot open it, or opens one whose every town it can show', () => {
  const opens = (text) => {
    const map = editable(text);
    if (typeof map === 'string') return /\w+ \w+/.test(map);
    const { towns, regions, homes } = map;
    return (
      homes.length <= 4 && towns.every(({ x, y, region }) => x <= 148 && y <= 88 && region < regions.length)
    );
  };
  fc.assert(fc.property(mutatedMaps, opens), { numRuns: 1000, seed: 1 });
});

test('a town is added with room and a road, up to the thirtieth', () => {
  let map = mapOf(CROSS);
  while (map.towns.length < 30) map = addTown(map, openSpot(map));
  expect(faultOf(readMap(writeMap(map)))).toBeUndefined();
});

test('a town takes its roads and its seat’s home with it, and a region goes with its last town', () => {
  const map = withoutEmptyRegions(removeTown(addRegion(mapOf(CROSS), EAST), EAST));
  expect(writeMap(map)).toBe(
    'v2-left_right-west.20.50.1_mid.44.50.1_north.44.26.2_south.44.74.2-1.2_2.3_2.4-1_0_3_4-0',
  );
});

test('homes swap and move, and clearing one changes no other', () => {
  const homes = (town, seat) => setHome(mapOf(CROSS), town, seat).homes;
  expect(homes(EAST, 0)).toEqual([EAST, WEST, NORTH, SOUTH]);
  expect(homes(MID, 1)).toEqual([WEST, MID, NORTH, SOUTH]);
  expect(homes(EAST, -1)).toEqual([WEST, NO_HOME, NORTH, SOUTH]);
  expect(homes(SOUTH, -1)).toEqual([WEST, EAST, NORTH]);
  expect(faultOf(setHome(mapOf(CROSS), WEST, -1))).toBe('You have no home town.');
});

test.each(['São José', 'Αθήνα', '東京', 'नई दिल्ली', 'Stoke‐On‐Trent', 'King’s Lynn'])(
  '%s is a name, also in a link',
  (name) => {
    const typed = ` ${name.replaceAll('‐', '-').replace('’', "'").normalize('NFD')} `;
    const map = writeMap(changeTown(mapOf(CROSS), MID, { name: cleanName(typed) }));
    const link = linkTo('play', island, { config: { map } });
    const { config, errors } = checkQuery(island, readQuery(island, link.split('?')[1]));
    expect([errors, titleOf(mapOf(config.map).towns[MID].name)]).toEqual([{}, name]);
  },
);

test('an upright chart is turned, not mirrored', () => {
  const { towns } = layOut(mapOf(CROSS), true).map;
  // With west at the top, north is on the right.
  expect([towns[WEST].y < towns[EAST].y, towns[NORTH].x > towns[SOUTH].x]).toEqual([true, true]);
  expect(turnBack(towns[NORTH])).toEqual({ x: 44, y: 26 });
});
