import { type Cell, cellAt, CELLS, type Path, ringOf, RINGS, spokeOf, SPOKES } from '@/game/banana/board';
import { distance, type Point } from '@/game/engine/math';

/** The board is 100 across, with its hub at the origin. */
const radiusOf = (ring: number): number => 14.6 + 7.6 * ring;
/** The inner ring has the least room. */
export const sizeAt = (cell: Cell): number => 6.7 + 0.2 * ringOf(cell);

export function polar(ring: number, spoke: number): Point {
  const angle = (2 * Math.PI * spoke) / SPOKES;
  return { x: radiusOf(ring) * Math.sin(angle), y: -radiusOf(ring) * Math.cos(angle) };
}

export const placeOf = (cell: Cell): Point => polar(ringOf(cell), spokeOf(cell));

export const moveTo = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** The side of a piece's box, in the board's units. */
export const BOX = 10;
/** Moves such a box from the hub, in CSS. */
export const translationTo = ({ x, y }: Point): string =>
  `translate(${(100 * x) / BOX}%, ${(100 * y) / BOX}%)`;

/** An SVG path through cells that follow one another clockwise or outward. */
export function traceOf(cells: readonly Cell[]): string {
  return cells
    .map((cell, index) => {
      const last = cells[index - 1];
      const radius = radiusOf(ringOf(cell));
      const { x, y } = placeOf(cell);
      const way =
        last === undefined ? 'M' : ringOf(last) === ringOf(cell) ? `A${radius} ${radius} 0 0 1 ` : 'L';
      return `${way}${x.toFixed(2)} ${y.toFixed(2)}`;
    })
    .join('');
}

/** Halfway along a ring path, or beside a spoke path, whose pieces leave no room between them. */
export function signPlaceOf([from, to]: Path): Point {
  const ring = ringOf(from);
  const spoke = spokeOf(from);
  return ringOf(to) === ring ? polar(ring, spoke + 0.5) : polar(ring + 0.5, spoke + 6 / radiusOf(ring + 0.5));
}

/** Any point on the board, but for the hub, belongs to its nearest piece. */
export function cellNear(point: Point): Cell | undefined {
  const reach = Math.hypot(point.x, point.y);
  if (reach < radiusOf(-0.8) || reach > radiusOf(RINGS)) return undefined;
  return CELLS.reduce((a, b) => (distance(point, placeOf(b)) < distance(point, placeOf(a)) ? b : a));
}

/** The neighbour that lies that way on the screen, if the board goes on there. */
export function neighbourToward(cell: Cell, way: Point): Cell | undefined {
  const { x, y } = placeOf(cell);
  const outward = way.x * x + way.y * y;
  const clockwise = way.y * x - way.x * y;
  if (Math.abs(clockwise) > Math.abs(outward))
    return cellAt(ringOf(cell), spokeOf(cell) + Math.sign(clockwise));
  return CELLS[cell + SPOKES * Math.sign(outward)];
}

/** The forge stands beside the board, or above it in an upright frame. `forge` is the middle of the anvil's face. */
export const LAYOUTS = {
  wide: { view: [-52, -52, 178, 104], forge: { x: 89, y: 12 }, scale: 1 },
  tall: { view: [-50.5, -115, 101, 166], forge: { x: 0, y: -79 }, scale: 0.68 },
} as const;
export type Layout = (typeof LAYOUTS)[keyof typeof LAYOUTS];
