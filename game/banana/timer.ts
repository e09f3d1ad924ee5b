import { TICKS_PER_SECOND } from '../engine/definition';
import type { Emit } from './commands';
import type { State } from './state';

export const COUNTDOWN_SECONDS = 10;

export function secondsLeft({ config, tick }: State): number {
  return Math.max(0, config.seconds - Math.floor(tick / TICKS_PER_SECOND));
}

export function countDown(state: State, emit: Emit): void {
  const seconds = state.config.seconds - ++state.tick / TICKS_PER_SECOND;
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= COUNTDOWN_SECONDS)
    emit({ type: 'countdown', seconds });
}

/** Swaps made in time, their cascades and the last tools play out first. */
export function isOver(state: State): boolean {
  return secondsLeft(state) === 0 && state.phase === 'rest' && !state.board.some(({ tool }) => tool);
}
