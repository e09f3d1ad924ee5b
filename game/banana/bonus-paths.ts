import { TICKS_PER_SECOND } from '../engine/definition';
import { nextIndex, pickWeighted } from '../engine/random';
import { openPaths } from './board';
import type { Emit } from './commands';
import type { State } from './state';

export const FIRST_BONUS_SECONDS = 20;

/** Ticks until the bonus path fades. */
export function bonusTicksLeft({ rules, bonusAt, tick }: State): number {
  return rules.bonusSeconds === null ? Infinity : bonusAt + rules.bonusSeconds * TICKS_PER_SECOND - tick;
}

export function offerBonus(state: State, emit: Emit): void {
  if (!state.config.bonusPaths) return;
  // It waits for a swap that is under way.
  if (state.bonus && state.phase === 'rest' && bonusTicksLeft(state) <= 0) spendBonus(state);
  if (state.bonus || state.tick < state.bonusAt) return;
  const kind = nextIndex(state.bonusRandom, 3) < 2 ? 'double' : 'wipe';
  const path = pickWeighted(state.bonusRandom, openPaths(state.gaps), () => 1);
  state.bonus = path ? { path, kind } : null;
  emit({ type: 'bonusAppeared', kind });
}

export function spendBonus(state: State): void {
  state.bonus = null;
  state.bonusAt = state.tick + state.rules.bonusRestSeconds * TICKS_PER_SECOND;
}
