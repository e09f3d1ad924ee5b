import { distance } from '../../engine/math';
import { at } from '../at';
import { MAX_CARD, MAX_PILE, skillSchema } from '../skill';
import {
  FIELD,
  type IslandMap,
  lengthOf,
  MARGIN,
  MOST,
  NO_HOME,
  NOT_IN_A_NAME,
  SPACING,
  titleOf,
} from './format';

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
    if (!/[\p{L}\p{N}]/u.test(name)) return `${titleOf(kind)} ${index + 1} needs a name.`;
    if (lengthOf(name) > MOST.letters || name.search(NOT_IN_A_NAME) >= 0)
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
  const homeless = homes.indexOf(NO_HOME);
  if (homeless >= 0) return `${homeless === 0 ? 'You have' : `Rival ${homeless} has`} no home town.`;
  const shared = homes.find((home, seat) => homes.indexOf(home) < seat);
  if (shared !== undefined) return `${name(shared)} is home to two players.`;
  if (homes.length < 2) return 'A map needs at least two home towns.';
}

function startFault({ towns, homes, rivals = [] }: IslandMap): Fault {
  for (const { name, holder, cards = [] } of towns) {
    const town = titleOf(name);
    if (holder !== undefined && holder >= homes.length)
      return `${town} is held by a player who has no home town.`;

    if (cards.length > MAX_PILE || cards.some((value) => value < 1 || value > MAX_CARD))
      return `The garrison of ${town} must be up to ${MAX_PILE} cards, each from 1 to ${MAX_CARD}.`;
  }
  if (rivals.length >= MOST.homes) return `A map has at most ${MOST.homes - 1} rivals.`;
  for (const [index, skill] of rivals.entries()) {
    const [issue] = skillSchema.safeParse(skill ?? {}).error?.issues ?? [];
    if (issue) return `Rival ${index + 1}: ${issue.message}`;
  }
}

/** The first reason why a map cannot be played, naming the town or region at fault. */
export function faultOf(map: IslandMap): Fault {
  const townNames = map.towns.map(({ name }) => name);
  return (
    countFault(map) ??
    nameFault('region', map.regions) ??
    nameFault('town', townNames) ??
    siteFault(map) ??
    roadFault(map) ??
    startFault(map)
  );
}
