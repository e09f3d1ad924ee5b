import { TICKS_PER_SECOND } from '../engine/definition';
import { sumOf } from '../engine/math';
import { ELEMENTS } from '../elements/elements';
import type { State } from './state';

export function catchCount(state: State): number {
  return sumOf(ELEMENTS, (element) => state.catches[element]);
}

export function collectionSeconds({ lastCatch }: State): number {
  return Math.max(1, lastCatch / TICKS_PER_SECOND);
}

export function timeBonus(state: State): number {
  return state.lastCatch === 0 ? 0 : 1 / collectionSeconds(state);
}

export function score(state: State): number {
  return state.collected + timeBonus(state);
}
