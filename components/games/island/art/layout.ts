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

/** A quarter turn clockwise, and back. */
const turn = ({ x, y }: Point): Point => ({ x: FIELD.height - y, y: x });
export const turnBack = ({ x, y }: Point): Point => ({ x: y, y: FIELD.height - x });

/** In an upright frame the island is turned, so that it fills it. */
export function layOut(map: IslandMap, isTall: boolean): Layout {
  if (!isTall) return { map, field: FIELD };
  const towns = map.towns.map((town) => ({ ...town, ...turn(town) }));
  return { map: { ...map, towns }, field: { width: FIELD.height, height: FIELD.width } };
}

const LEAST_TEXT_PIXELS = 11.2;

/** The pixels to one of the chart's units. */
export function scaleOf(frame: Size, field: Size): number {
  return Math.min(frame.width / field.width, frame.height / (field.height + 3));
}

/** The smallest text that can be read in a frame, in the chart's units. */
export function leastTextSize(frame: Size, field: Size): number {
  const scale = scaleOf(frame, field);
  // A thumbnail is not for reading.
  return scale < 2 ? 0 : LEAST_TEXT_PIXELS / scale;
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
