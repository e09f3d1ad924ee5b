import fc from 'fast-check';
import { expect, test } from 'vitest';
import { townToward } from '@/components/games/island/controls/town-toward';
import { layOut } from '@/components/games/island/art/layout';
import {
  addRegion,
  addTown,
  editable,
  openSpot,
  removeTown,
  setHome,
  withoutEmptyRegions,
} from '@/components/games/island/editor/edits';
import { faultOf } from '@/game/island/map/faults';
import { readMap, writeMap } from '@/game/island/map/format';
import { mapOf, SHIPPED } from '@/game/island/map/shipped';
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

test('whatever map a link holds, the editor opens one whose every town it can show', () => {
  const opens = (text) => {
    const { towns, regions, homes } = editable(text);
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

test('a town takes its roads and its home with it, and a region goes with its last town', () => {
  const map = withoutEmptyRegions(removeTown(addRegion(mapOf(CROSS), EAST), EAST));
  expect(writeMap(map)).toBe(
    'v1-left_right-west.20.50.1_mid.44.50.1_north.44.26.2_south.44.74.2-1.2_2.3_2.4-1_3_4',
  );
});

test('homes swap, move and close ranks', () => {
  const homes = (town, seat) => setHome(mapOf(CROSS), town, seat).homes;
  expect(homes(EAST, 0)).toEqual([EAST, WEST, NORTH, SOUTH]);
  expect(homes(MID, 1)).toEqual([WEST, MID, NORTH, SOUTH]);
  expect(homes(EAST, -1)).toEqual([WEST, NORTH, SOUTH]);
});
