import type { Size, SpriteArt } from '@/components/stage/sprite-art';
import { distance, type Point, sumOf } from '@/game/engine/math';
import { createRandom, nextBetween } from '@/game/engine/random';
import { at, cheapest } from '@/game/island/at';
import type { IslandMap } from '@/game/island/map/format';
import { contourOf } from './contours';
import { isWithin, labelsOf, RIBBON } from './labels';
import { gapToRoad } from './layout';
import { SPRITES } from './sheet';

interface Ornament extends Point {
  sprite: SpriteArt;
  size: number;
}

export interface Terrain {
  coast: string;
  regions: string[];
  /** Where each region's name goes. */
  labels: Point[];
  ornaments: Ornament[];
}

/** Each town raises a hill this wide, and the sea fills what stays low. */
const HILL = 12.6;
const SEA_LEVEL = 0.47;

function ripple({ x, y }: Point): number {
  return (
    Math.sin(x * 0.31 + 2 * Math.sin(y * 0.19)) * Math.cos(y * 0.27 + x * 0.07) +
    0.45 * Math.sin(x * 0.83 + y * 0.41) * Math.sin(y * 0.97 - x * 0.23)
  );
}

function hillsAt(towns: readonly Point[], point: Point): number {
  return sumOf(towns, ({ x, y }) => Math.exp(-((x - point.x) ** 2 + (y - point.y) ** 2) / HILL ** 2));
}

function ornamentsOf(
  { towns, roads }: IslandMap,
  field: Size,
  labels: Point[],
  landAt: (point: Point) => number,
): Ornament[] {
  const random = createRandom(towns.length, 'ornaments');
  const ornaments: Ornament[] = [];
  const sights = [SPRITES.rose, SPRITES.ship, SPRITES.serpent];
  const cover = [SPRITES.grove, SPRITES.pines, SPRITES.grove, SPRITES.pines, SPRITES.peak];
  for (let attempt = 0; attempt < 2600; attempt++) {
    // Decorations are placed first, so that they get the open water within the field.
    const sight = attempt < 900 ? sights[0] : undefined;
    const edge = sight ? 6 : -14;
    const point = {
      x: nextBetween(random, edge, field.width - edge),
      y: nextBetween(random, edge, field.height - edge),
    };
    const isClear = (size: number, gap: number): boolean =>
      !labels.some((label) => isWithin({ x: RIBBON.x + size / 2, y: RIBBON.y + size / 2 }, label, point)) &&
      ornaments.every((other) => distance(other, point) > gap + (other.size + size) / 2) &&
      roads.every(([a, b]) => gapToRoad(point, at(towns, a), at(towns, b)) > 0.9 + size / 2);
    const land = landAt(point);
    const town = cheapest(towns, (each) => distance(each, point));
    if (sight) {
      if (land > -0.38 || !isClear(11, 28)) continue;
      ornaments.push({ ...point, sprite: sight, size: 12 });
      sights.shift();
    } else if (land < -0.36) {
      if (isClear(5, 7)) ornaments.push({ ...point, sprite: SPRITES.wave, size: 5 });
    } else if (town && land > 0.1 && distance(town, point) > 8.6 && isClear(4, -0.4)) {
      const sprite = cover[town.region % cover.length] ?? SPRITES.grove;
      ornaments.push({ ...point, sprite, size: sprite === SPRITES.peak ? 5.4 : 4 });
    }
  }
  return ornaments.sort((a, b) => a.y - b.y);
}

/** Grows an island round any map's towns, so that a designer draws no coast. */
export function terrainOf(map: IslandMap, field: Size): Terrain {
  const landAt = (point: Point): number => hillsAt(map.towns, point) * (1 + 0.17 * ripple(point)) - SEA_LEVEL;
  const regions = map.regions.map((_, index) => {
    const own = map.towns.filter(({ region }) => region === index);
    const others = map.towns.filter(({ region }) => region !== index);
    return contourOf(field.width, field.height, (point) => {
      const hills = hillsAt(own, point);
      if (hills < 0.1) return -1;
      const lead = hills - hillsAt(others, point) + 0.06 * ripple(point);
      return Math.min(landAt(point) - 0.07, lead / 2 - 0.025);
    });
  });
  const labels = labelsOf(map, field);
  return {
    coast: contourOf(field.width, field.height, landAt),
    regions,
    labels,
    ornaments: ornamentsOf(map, field, labels, landAt),
  };
}
