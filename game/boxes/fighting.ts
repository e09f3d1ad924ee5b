import { distance } from '../engine/math';
import type { Emit } from './commands';
import { hurt, isBox } from './damage';
import { gapBetween, isClear } from './geometry';
import { TRAITS } from './kinds';
import { BEATS_PER_SECOND } from './measures';
import { fire } from './shots';
import type { Box, State, Target } from './state';
import { findTarget } from './targeting';
import { shove, walk } from './walking';

/** Pixels that a blow drives an unarmoured box back. */
const KNOCK_BACK = 5;

function strike(state: State, box: Box, target: Target, emit: Emit): void {
  emit({ type: 'struck' });
  hurt(state, target, box.kind, box.seat, emit);
  if (!isBox(target) || TRAITS[target.kind].armour > 0) return;
  const share = KNOCK_BACK / Math.max(1, distance(box, target));
  shove(state, target, (target.x - box.x) * share, (target.y - box.y) * share);
}

function act(state: State, box: Box, emit: Emit): void {
  const target = findTarget(state, box.target);
  if (!target || target.seat === box.seat) return;
  const isInRange = gapBetween(box, target) <= TRAITS[box.kind].range;
  if (!isInRange || !isClear(state.obstacles.block, box, target, 1))
    return walk(state, box, box.detour ?? target);
  if (state.beat < box.readyAt) return;
  box.readyAt = state.beat + BEATS_PER_SECOND;
  if (box.kind === 'ranged') fire(state, box, target, emit);
  else strike(state, box, target, emit);
}

/** Each box walks until its target is in range and in sight, and then attacks once a second. */
export function fight(state: State, emit: Emit): void {
  for (const box of state.boxes) {
    box.lastX = box.x;
    box.lastY = box.y;
  }
  for (const box of state.boxes) if (!box.gone && state.beat >= box.arrivesAt) act(state, box, emit);
}
