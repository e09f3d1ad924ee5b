import type { Point } from '../engine/math';
import { AreaIndex, lowestBit } from './area-index';
import type { Rectangle, Target } from './state';

const blockIndex = new AreaIndex();
const patchIndex = new AreaIndex();

/** Whether a point is strictly inside a rectangle that has grown by `margin` on every side. */
export function covers(area: Rectangle, x: number, y: number, margin: number): boolean {
  return (
    x > area.left - margin && x < area.right + margin && y > area.top - margin && y < area.bottom + margin
  );
}

/** The index of the first block, from `start` on, that covers a point, or −1. */
export function blockOver(
  blocks: readonly Rectangle[],
  x: number,
  y: number,
  margin: number,
  start: number = 0,
): number {
  let bits = blockIndex.near(blocks, x - margin, y - margin, x + margin, y + margin) & (-1 << start);
  for (; bits; bits &= bits - 1)
    if (covers(blocks[lowestBit(bits)] as Rectangle, x, y, margin)) return lowestBit(bits);
  return -1;
}

export function isOnPatch(patches: readonly Rectangle[], x: number, y: number): boolean {
  for (let bits = patchIndex.near(patches, x, y, x, y); bits; bits &= bits - 1)
    if (covers(patches[lowestBit(bits)] as Rectangle, x, y, 0)) return true;
  return false;
}

export function centreOf({ left, top, right, bottom }: Rectangle): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Whether something that reaches `margin` from its centre can go straight from `a` to `b`. */
export function isClear(blocks: readonly Rectangle[], a: Point, b: Point, margin: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  let bits = blockIndex.near(
    blocks,
    (dx > 0 ? a.x : b.x) - margin,
    (dy > 0 ? a.y : b.y) - margin,
    (dx > 0 ? b.x : a.x) + margin,
    (dy > 0 ? b.y : a.y) + margin,
  );
  for (; bits; bits &= bits - 1) {
    const { left, top, right, bottom } = blocks[lowestBit(bits)] as Rectangle;
    const halfWidth = (right - left) / 2 + margin;
    const x = (a.x + b.x - left - right) / 2;
    if (Math.abs(x) >= halfWidth + Math.abs(dx) / 2) continue;
    const halfHeight = (bottom - top) / 2 + margin;
    const y = (a.y + b.y - top - bottom) / 2;
    if (Math.abs(y) >= halfHeight + Math.abs(dy) / 2) continue;
    // They overlap on both axes, so only the line's normal can still separate them.
    if (Math.abs(x * dy - y * dx) < halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)) return false;
  }
  return true;
}

/** From edge to edge. */
export function gapBetween(a: Target, b: Target): number {
  const halves = (a.size + b.size) / 2;
  const x = Math.max(0, Math.abs(a.x - b.x) - halves);
  const y = Math.max(0, Math.abs(a.y - b.y) - halves);
  return Math.sqrt(x * x + y * y);
}
