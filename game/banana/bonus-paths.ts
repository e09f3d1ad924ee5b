import { TICKS_PER_SECOND } from '../engine/definition';
import { nextIndex, pickWeighted } from '../engine/random';
import { openPaths } from './board';
import type { Emit } from './commands';
import type { State } from './state';

/** Before the first bonus path, and after each use. */
export const BONUS_SECONDS = { first: 20, next: 25 } as const;

export function offerBonus(state: State, emit: Emit): void {
  if (!state.config.bonusPaths || state.bonus || state.tick < state.bonusAt) return;
  const kind = nextIndex(state.bonusRandom, 3) < 2 ? 'double' : 'wipe';
  const path = pickWeighted(state.bonusRandom, openPaths(state.gaps), () => 1);
  state.bonus = path ? { path, kind } : null;
  emit({ type: 'bonusAppeared', kind });
}

export function spendBonus(state: State): void {
  state.bonus = null;
  state.bonusAt = state.tick + BONUS_SECONDS.next * TICKS_PER_SECOND;
}
