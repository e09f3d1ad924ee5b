import { sweep } from '../engine/lists';
import { distance } from '../engine/math';
import type { Emit } from './commands';
import { hurt } from './damage';
import { isClear } from './geometry';
import { BEATS_PER_SECOND } from './measures';
import type { Box, Shot, State, Target } from './state';
import { findTarget } from './targeting';

const STRIDE = 500 / BEATS_PER_SECOND;

export function fire(state: State, { x, y, seat }: Box, target: Target, emit: Emit): void {
  const to = { x: target.x, y: target.y };
  state.shots.push({ x, y, lastX: x, lastY: y, seat, target: target.id, to, gone: false });
  emit({ type: 'fired' });
}

/** A shot follows its target. If that dies first, the shot falls where it stood. */
function fly(state: State, shot: Shot, emit: Emit): void {
  const { to } = shot;
  const target = findTarget(state, shot.target);
  to.x = target?.x ?? to.x;
  to.y = target?.y ?? to.y;
  const share = STRIDE / Math.max(STRIDE, distance(shot, to));
  const next = { x: shot.x + (to.x - shot.x) * share, y: shot.y + (to.y - shot.y) * share };
  shot.lastX = shot.x;
  shot.lastY = shot.y;
  shot.gone = true;
  if (!isClear(state.obstacles.block, shot, next, 0)) return;
  shot.x = next.x;
  shot.y = next.y;
  shot.gone = share === 1;
  if (shot.gone && target && target.seat !== shot.seat) hurt(state, target, 'ranged', shot.seat, emit);
}

/** A spent shot stays for one beat, so that the picture can show the last of its flight. */
export function moveShots(state: State, emit: Emit): void {
  sweep(state.shots);
  for (const shot of state.shots) fly(state, shot, emit);
}
