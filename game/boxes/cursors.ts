import { TICKS_PER_SECOND } from '../engine/definition';
import { clamp, distance, type Point } from '../engine/math';
import { FIELD } from './measures';
import type { Body, Player, State } from './state';

export const CURSOR_STRIDE = 300 / TICKS_PER_SECOND;

/** Moves at once, leaving nothing for the picture to glide over. */
export function jump(body: Body, { x, y }: Point): void {
  body.x = body.lastX = x;
  body.y = body.lastY = y;
}

export function steer({ cursor, heading }: { cursor: Point; heading: Point }): void {
  const stride = heading.x && heading.y ? CURSOR_STRIDE * Math.SQRT1_2 : CURSOR_STRIDE;
  cursor.x = clamp(cursor.x + heading.x * stride, 0, FIELD.width);
  cursor.y = clamp(cursor.y + heading.y * stride, 0, FIELD.height);
}

function glide({ cursor, rally }: Player): void {
  const share = CURSOR_STRIDE / Math.max(CURSOR_STRIDE, distance(cursor, rally));
  cursor.x += (rally.x - cursor.x) * share;
  cursor.y += (rally.y - cursor.y) * share;
}

export function moveCursors(state: State): void {
  for (const player of state.players) {
    jump(player.cursor, player.cursor);
    if (player.control === 'human') steer(player);
    else glide(player);
  }
}
