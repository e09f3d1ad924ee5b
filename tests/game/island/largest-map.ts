import { writeMap } from '@/game/island/map/format';

/** 30 towns, 8 regions and 60 roads, with names of the greatest length. */
export function largestMap() {
  const name = (index) => `long name ${1000 + index}`;
  const towns = Array.from({ length: 30 }, (_, id) => ({
    name: name(id),
    x: 36 + 16 * (id % 8),
    y: 12 + 24 * Math.floor(id / 8),
    region: id % 8,
  }));
  const roads = towns.flatMap((_, id) => [1, 8].map((gap) => [id, (id + gap) % 30]));
  return writeMap({
    regions: Array.from({ length: 8 }, (_, index) => name(index)),
    towns,
    roads,
    homes: [0, 29, 7, 24],
  });
}
