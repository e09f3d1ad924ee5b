import { clamp, distance, type Point } from '@/game/engine/math';
import { at, cheapest } from '@/game/island/at';
import {
  FIELD,
  type IslandMap,
  MARGIN,
  MOST,
  NO_HOME,
  NOT_IN_A_NAME,
  type Site,
} from '@/game/island/map/format';
import { openMap } from '@/game/island/map/shipped';
import { plainText } from '@/lib/formats/typed';

/** A typed name as a map holds it. */
export function cleanName(typed: string): string {
  const plain = typed.normalize('NFKC').toLowerCase().replaceAll('-', '‐').replaceAll("'", '’');
  return plain.replace(NOT_IN_A_NAME, '').replace(/ +/g, ' ').trim();
}

/** Cards as they are typed, with anything between them. */
export function readCards(typed: string): number[] {
  return (plainText(typed).match(/\d{1,3}/g) ?? []).map(Number);
}

function freeName(stem: string, names: string[]): string {
  let number = names.length + 1;
  while (names.includes(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

export function onChart({ x, y }: Point): Point {
  return {
    x: clamp(Math.round(x), MARGIN, FIELD.width - MARGIN),
    y: clamp(Math.round(y), MARGIN, FIELD.height - MARGIN),
  };
}

/** A map for the editor, less any fault that it has no control for; or a sentence on why it cannot show the map. */
export function editable(setting: string): IslandMap | string {
  const map = openMap(setting);
  if (typeof map === 'string') return map;
  const { towns, regions, roads, homes, rivals } = map;
  if (towns.length < 2 || towns.length > MOST.towns || regions.length > MOST.regions)
    return `The editor takes a map of 2 to ${MOST.towns} towns, in at most ${MOST.regions} regions.`;
  return withoutEmptyRegions({
    regions,
    towns: towns.map((town) => ({
      ...town,
      ...onChart(town),
      ...((town.holder ?? 0) >= MOST.homes && { holder: undefined }),
    })),
    roads: roads.filter(([a, b]) => a !== b),
    homes: homes.map((home, seat) => (homes.indexOf(home) < seat ? NO_HOME : home)).slice(0, MOST.homes),
    rivals: rivals?.slice(0, MOST.homes - 1),
  });
}

export function changeTown(map: IslandMap, town: number, changes: Partial<Site>): IslandMap {
  return { ...map, towns: map.towns.with(town, { ...at(map.towns, town), ...changes }) };
}

/** It joins the region of the nearest town, with a road to it. */
export function addTown(map: IslandMap, point: Point): IslandMap {
  const nearest = cheapest(map.towns, (town) => distance(town, point));
  const name = freeName(
    'town',
    map.towns.map((town) => town.name),
  );
  const grown = { ...map, towns: [...map.towns, { ...onChart(point), name, region: nearest?.region ?? 0 }] };
  return nearest ? toggleRoad(grown, map.towns.indexOf(nearest), map.towns.length) : grown;
}

/** The spot that is farthest from every town. */
export function openSpot({ towns }: IslandMap): Point {
  const spots = Array.from({ length: 35 * 20 }, (_, index) => ({
    x: MARGIN + 4 * (index % 35),
    y: MARGIN + 4 * Math.floor(index / 35),
  }));
  const room = (spot: Point): number => Math.min(24, ...towns.map((town) => distance(town, spot)));
  return cheapest(spots, (spot) => -room(spot)) ?? at(spots, 0);
}

export function removeTown(map: IslandMap, town: number): IslandMap {
  const shift = (other: number): number => (other > town ? other - 1 : other);
  return {
    ...map,
    towns: map.towns.toSpliced(town, 1),
    roads: map.roads.filter((road) => !road.includes(town)).map(([a, b]) => [shift(a), shift(b)]),
    homes: setHome(map, town, -1).homes.map(shift),
  };
}

export function toggleRoad(map: IslandMap, a: number, b: number): IslandMap {
  const others = map.roads.filter((road) => !(road.includes(a) && road.includes(b)));
  return { ...map, roads: others.length < map.roads.length ? others : [...others, [a, b]] };
}

/** Makes a town a seat's home, or with −1 nobody's. Two homes swap, and no other seat's home changes. */
export function setHome(map: IslandMap, town: number, seat: number): IslandMap {
  const homes = map.homes.map((home) => (home === town ? (map.homes[seat] ?? NO_HOME) : home));
  if (seat >= 0) homes[seat] = town;
  const freed = changeTown(map, town, { holder: undefined });
  return { ...freed, homes: homes.slice(0, homes.findLastIndex((home) => home !== NO_HOME) + 1) };
}

export function addRegion(map: IslandMap, town: number): IslandMap {
  const regions = [...map.regions, freeName('region', map.regions)];
  return changeTown({ ...map, regions }, town, { region: map.regions.length });
}

/** A region goes when its last town does. */
export function withoutEmptyRegions(map: IslandMap): IslandMap {
  const kept = map.regions
    .map((_, region) => region)
    .filter((region) => map.towns.some((town) => town.region === region));
  return {
    ...map,
    regions: kept.map((region) => at(map.regions, region)),
    towns: map.towns.map((town) => ({ ...town, region: kept.indexOf(town.region) })),
  };
}
