import type { Point } from '../engine/math';
import type { Rectangle, Target } from './state';

/** Whether a point is strictly inside a rectangle that has grown by `margin` on every side. */
export function covers(area: Rectangle, x: number, y: number, margin: number): boolean {
  return (
    x > area.left - margin && x < area.right + margin && y > area.top - margin && y < area.bottom + margin
  );
}

export function isCovered(areas: readonly Rectangle[], x: number, y: number, margin: number): boolean {
  for (const area of areas) if (covers(area, x, y, margin)) return true;
  return false;
}

export function centreOf({ left, top, right, bottom }: Rectangle): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Whether something that reaches `margin` from its centre can go straight from `a` to `b`. */
export function isClear(blocks: readonly Rectangle[], a: Point, b: Point, margin: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  for (const { left, top, right, bottom } of blocks) {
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
