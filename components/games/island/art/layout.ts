import type { Size } from '@/components/stage/sprite-art';
import { clamp, distance, type Point } from '@/game/engine/math';
import { FIELD, type IslandMap } from '@/game/island/map/format';

/** A map as it lies on screen. */
export interface Layout {
  map: IslandMap;
  field: Size;
}

/** A frame that is nearly square keeps the map as it was drawn. */
export function isUpright({ width, height }: Size): boolean {
  return height > 1.1 * width;
}

/** In an upright frame, x and y change places, so that the island fills it. */
export function layOut(map: IslandMap, isTall: boolean): Layout {
  if (!isTall) return { map, field: FIELD };
  const towns = map.towns.map((town) => ({ ...town, x: town.y, y: town.x }));
  return { map: { ...map, towns }, field: { width: FIELD.height, height: FIELD.width } };
}

export function gapToRoad(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distance(point, { x: a.x + dx * share, y: a.y + dy * share });
}

export function viewBoxOf({ width, height }: Size): string {
  return `0 -1 ${width} ${height + 3}`;
}
