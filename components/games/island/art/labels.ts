import type { Size } from '@/components/stage/sprite-art';
import { clamp, distance, type Point, sumOf } from '@/game/engine/math';
import { at, cheapest } from '@/game/island/at';
import type { IslandMap } from '@/game/island/map/format';
import { gapToRoad } from './layout';

/** Half the size of a usual ribbon, and of a town with its name and cards. */
export const RIBBON = { x: 8.5, y: 2 };
const TOWN = { x: 8.5, y: 8.2 };
const STEP = 2;

export function isWithin(reach: Point, a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < reach.x && Math.abs(a.y - b.y) < reach.y;
}

/** Where each region's name goes: by its own towns, and as clear as can be of towns, roads and other names. */
export function labelsOf({ regions, towns, roads }: IslandMap, field: Size): Point[] {
  const columns = Math.floor((field.width - 2 * RIBBON.x) / STEP);
  const spots = Array.from({ length: columns * Math.floor(field.height / STEP - 2) }, (_, index) => {
    const spot = { x: RIBBON.x + 1 + STEP * (index % columns), y: 3 + STEP * Math.floor(index / columns) };
    return { ...spot, town: cheapest(towns, (town) => distance(town, spot)) };
  }).filter((spot) => spot.town && distance(spot.town, spot) < 22);
  const clearance = { x: TOWN.x + RIBBON.x, y: TOWN.y + RIBBON.y };
  const roadsUnder = ({ x, y }: Point): number =>
    roads.filter(([a, b]) =>
      [-7, -3.5, 0, 3.5, 7].some((dx) => gapToRoad({ x: x + dx, y }, at(towns, a), at(towns, b)) < 2.8),
    ).length;

  const labels: Point[] = [];
  for (const region of regions.keys()) {
    const own = towns.filter((town) => town.region === region);
    const costOf = (spot: Point): number =>
      sumOf(own, (town) => distance(town, spot)) / own.length +
      12 * roadsUnder(spot) +
      40 * [...towns, ...labels].filter((other) => isWithin(clearance, other, spot)).length;
    const near = spots.filter(({ town }) => town?.region === region);
    labels.push(cheapest(near, costOf) ?? { x: field.width / 2, y: field.height / 2 });
  }
  return labels;
}

/** About half the width of a name, in its font's size. */
const halfWidthOf = (name: string, size: number): number => 0.27 * size * name.length;

/** Where each town's name goes: above it, and moved aside or below if it would run into another name or town. */
export function namePlacesOf({ towns }: IslandMap, field: Size, size: number): Point[] {
  const placed: (Point & { half: number })[] = [];
  for (const town of towns) {
    const half = halfWidthOf(town.name, size);
    const spots = [0, -0.3, 0.3, -0.6, 0.6, -0.9, 0.9].flatMap((aside) =>
      [0, -0.6, -1.1].map((up) => ({
        x: clamp(town.x + aside * half, half, field.width - half),
        y: town.y - 4.6 + up * size,
        half,
        cost: Math.abs(aside) - up,
      })),
    );
    const costOf = (spot: (typeof spots)[number]): number =>
      spot.cost +
      20 * placed.filter((other) => isWithin({ x: half + other.half + 1, y: size }, spot, other)).length +
      5 *
        towns.filter(
          (other) =>
            other !== town &&
            isWithin({ x: half + 7, y: 7 + size / 2 }, spot, { x: other.x, y: other.y + 2 + size / 2 }),
        ).length;
    placed.push(cheapest(spots, costOf) ?? { ...town, half });
  }
  return placed;
}
