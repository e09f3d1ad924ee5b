import type { Point } from '@/game/engine/math';

const CELL = 1.5;
/** Room for the coast beyond the outermost towns. */
const BLEED = 12;

/** A closed, rounded path through the middles of a loop's sides. */
function curveOf(loop: Point[]): string {
  const text = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;
  const middle = (a: Point, b: Point = a): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const bends = loop.map(
    (point, index) => `Q${text(point)} ${text(middle(point, loop[index + 1] ?? loop[0]))}`,
  );
  const last = loop.at(-1);
  return last ? `M${text(middle(last, loop[0]))}${bends.join('')}Z` : '';
}

/** The outline of where `heightAt` is above zero, by marching squares. */
export function contourOf(width: number, height: number, heightAt: (point: Point) => number): string {
  const columns = Math.ceil((width + 2 * BLEED) / CELL);
  const rows = Math.ceil((height + 2 * BLEED) / CELL);
  const pointOf = (node: number): Point => ({
    x: (node % columns) * CELL - BLEED,
    y: Math.floor(node / columns) * CELL - BLEED,
  });
  const heights = Array.from({ length: columns * rows }, (_, node) => heightAt(pointOf(node)));
  const level = (node: number): number => heights[node] ?? -1;

  // Each crossing is known by its cell side, and leads to the crossing by which the outline leaves the cell.
  const links = new Map<string, { point: Point; next: string }>();
  for (let node = 0; node < columns * (rows - 1); node++) {
    const corners = [node, node + 1, node + columns + 1, node + columns];
    const crossings = corners.flatMap((a, index) => {
      const b = corners[index + 1] ?? node;
      return level(a) > 0 === level(b) > 0 ? [] : [{ a, b, side: `${Math.min(a, b)} ${Math.max(a, b)}` }];
    });
    for (const [index, { a, b, side }] of crossings.entries()) {
      if (level(a) > 0) continue;
      const from = pointOf(a);
      const to = pointOf(b);
      const share = level(a) / (level(a) - level(b));
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      links.set(side, { point, next: crossings[(index + 1) % crossings.length]?.side ?? side });
    }
  }

  const loops: Point[][] = [];
  for (const start of links.keys()) {
    const loop: Point[] = [];
    for (let side = start, link = links.get(side); link; side = link.next, link = links.get(side)) {
      loop.push(link.point);
      links.delete(side);
    }
    if (loop.length > 7) loops.push(loop);
  }
  return loops.map(curveOf).join('');
}
