import { clamp, distance, type Point } from '../engine/math';
import { blockOver, isOnPatch } from './geometry';
import { TRAITS } from './kinds';
import { BEATS_PER_SECOND, FIELD } from './measures';
import type { Box, Rectangle, State } from './state';

const SLOW_SHARE = 0.25;

/**
 * Every move of a box goes through here. One axis at a time, so that it slides along a block rather than
 * sticks. No move is as long as a block is thick, so none can pass through.
 */
export function shove({ obstacles }: State, box: Box, dx: number, dy: number): void {
  const half = box.size / 2;
  let x = clamp(box.x + dx, half, FIELD.width - half);
  let y = clamp(box.y + dy, half, FIELD.height - half);
  const blocks = obstacles.block;
  if (blockOver(blocks, x, y, half + Math.abs(dy)) >= 0) {
    for (let at = -1; (at = blockOver(blocks, x, box.y, half, at + 1)) >= 0;)
      x = dx > 0 ? (blocks[at] as Rectangle).left - half : (blocks[at] as Rectangle).right + half;
    for (let at = -1; (at = blockOver(blocks, x, y, half, at + 1)) >= 0;)
      y = dy > 0 ? (blocks[at] as Rectangle).top - half : (blocks[at] as Rectangle).bottom + half;
  }
  box.x = x;
  box.y = y;
}

export function walk(state: State, box: Box, to: Point): void {
  const pace = isOnPatch(state.obstacles.slow, box.x, box.y) ? SLOW_SHARE : 1;
  const stride = (TRAITS[box.kind].speed * pace) / BEATS_PER_SECOND;
  const share = stride / Math.max(stride, distance(box, to));
  shove(state, box, (to.x - box.x) * share, (to.y - box.y) * share);
}
