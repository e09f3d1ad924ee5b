import { distance } from '../../engine/math';
import { at } from '../at';
import { FIELD, type IslandMap, MARGIN, MOST, SPACING, titleOf } from './format';

type Fault = string | undefined;

function countFault(map: IslandMap): Fault {
  if (map.towns.length < 2) return 'A map needs at least two towns.';
  const over = (['towns', 'regions', 'roads', 'homes'] as const).find(
    (kind) => map[kind].length > MOST[kind],
  );
  return over && `A map has at most ${MOST[over]} ${over}.`;
}

function nameFault(kind: string, names: string[]): Fault {
  for (const [index, name] of names.entries()) {
    if (name.trim() === '') return `${titleOf(kind)} ${index + 1} needs a name.`;
    if (name.length > MOST.letters || /[^a-z\d ]/.test(name))
      return `The ${kind} “${titleOf(name.slice(0, 30))}” needs a name of up to ${MOST.letters} letters, digits and spaces.`;
    if (names.indexOf(name) < index) return `Two ${kind}s are called ${titleOf(name)}.`;
  }
}

function siteFault({ towns, regions }: IslandMap): Fault {
  for (const [index, town] of towns.entries()) {
    const name = titleOf(town.name);
    if (Math.min(town.x, town.y, FIELD.width - town.x, FIELD.height - town.y) < MARGIN)
      return `${name} is off the edge of the chart.`;
    if (regions[town.region] === undefined) return `${name} is in no region.`;
    const crowded = towns.slice(0, index).find((other) => distance(town, other) < SPACING);
    if (crowded) return `${name} is too close to ${titleOf(crowded.name)}.`;
  }
  const empty = regions.find((_, region) => !towns.some((town) => town.region === region));
  return empty && `The region ${titleOf(empty)} has no town.`;
}

function roadFault({ towns, roads, homes }: IslandMap): Fault {
  const name = (town: number): string => titleOf(at(towns, town).name);
  for (const [index, [a, b]] of roads.entries()) {
    if (a === b) return `A road leads from ${name(a)} to itself.`;
    if (roads.slice(0, index).some((road) => road.includes(a) && road.includes(b)))
      return `Two roads join ${name(a)} and ${name(b)}.`;
  }
  const lonely = towns.findIndex((_, town) => !roads.some((road) => road.includes(town)));
  if (lonely >= 0) return `No road leads to ${name(lonely)}.`;
  // A set's loop also visits what is added on the way.
  const reached = new Set([0]);
  for (const town of reached)
    for (const road of roads) if (road.includes(town)) road.forEach((end) => reached.add(end));
  const cutOff = towns.findIndex((_, town) => !reached.has(town));
  if (cutOff >= 0) return `${name(cutOff)} cannot be reached from ${name(0)}.`;
  const shared = homes.find((home, seat) => homes.indexOf(home) < seat);
  if (shared !== undefined) return `${name(shared)} is home to two players.`;
  if (homes.length < 2) return 'A map needs at least two home towns.';
}

/** The first reason why a map cannot be played, naming the town or region at fault. */
export function faultOf(map: IslandMap): Fault {
  const townNames = map.towns.map(({ name }) => name);
  return (
    countFault(map) ??
    nameFault('region', map.regions) ??
    nameFault('town', townNames) ??
    siteFault(map) ??
    roadFault(map)
  );
}
