// The rules move in ticks, and the picture is drawn between the last two.
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Point } from '@/game/engine/math';
import type { Field } from '@/lib/client/match/field';
import type { Pose } from './pose';

type Shown = Pick<Field, 'blend'> & { playthrough: { ticks: number } };

export function between({ blend }: Shown, last: number, now: number): number {
  return last + (now - last) * blend;
}

/** The game's clock, for motion that stops when the game does. */
export function secondsOf({ playthrough, blend }: Shown): number {
  return (playthrough.ticks + blend) / TICKS_PER_SECOND;
}

/** Puts a sprite on a body. One that is gone is hidden, since React takes its sprite away a moment later. */
export function follow(
  pose: Pose,
  field: Shown,
  body: Point & { lastX: number; lastY: number; gone: boolean },
): void {
  pose.x = between(field, body.lastX, body.x);
  pose.y = between(field, body.lastY, body.y);
  pose.alpha = body.gone ? 0 : 1;
}
