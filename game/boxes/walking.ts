import { clamp, distance, type Point } from '../engine/math';
import { covers, isCovered } from './geometry';
import { TRAITS } from './kinds';
import { BEATS_PER_SECOND, FIELD } from './measures';
import type { Box, State } from './state';

const SLOW_SHARE = 0.25;

/**
 * Every move of a box goes through here. One axis at a time, so that it slides along a block rather than
 * sticks. No move is as long as a block is thick, so none can pass through.
 */
export function shove({ obstacles }: State, box: Box, dx: number, dy: number): void {
  const half = box.size / 2;
  let x = clamp(box.x + dx, half, FIELD.width - half);
  let y = clamp(box.y + dy, half, FIELD.height - half);
  if (isCovered(obstacles.block, x, y, half + Math.abs(dy))) {
    for (const block of obstacles.block)
      if (covers(block, x, box.y, half)) x = dx > 0 ? block.left - half : block.right + half;
    for (const block of obstacles.block)
      if (covers(block, x, y, half)) y = dy > 0 ? block.top - half : block.bottom + half;
  }
  box.x = x;
  box.y = y;
}

export function walk(state: State, box: Box, to: Point): void {
  const pace = isCovered(state.obstacles.slow, box.x, box.y, 0) ? SLOW_SHARE : 1;
  const stride = (TRAITS[box.kind].speed * pace) / BEATS_PER_SECOND;
  const share = stride / Math.max(stride, distance(box, to));
  shove(state, box, (to.x - box.x) * share, (to.y - box.y) * share);
}
