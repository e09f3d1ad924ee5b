import { earnAttack } from './attacks';
import type { Emit } from './commands';
import { VENT_TICKS } from './measures';
import type { State } from './state';

/** Counts a hit, which raises the multiplier by `steps`. */
export function extendChain(state: State, steps: number): void {
  const { tuning, tally } = state;
  tally.longestChain = Math.max(tally.longestChain, ++state.chain);
  earnAttack(state);
  state.multiplier = Math.min(tuning.maxMultiplier, state.multiplier + steps);
}

export function hasNet({ tuning, chain }: State): boolean {
  return tuning.netHits > 0 && chain >= tuning.netHits;
}

export function miss(state: State, emit: Emit): void {
  const { shooter, multiplier: from } = state;
  const isNetted = hasNet(state);
  state.tally.misses++;
  state.chain = 0;
  if (isNetted) return emit({ type: 'netted' });
  state.multiplier = Math.max(1, Math.floor((from * state.tuning.missKeeps) / 100));
  shooter.readyAt = Math.max(shooter.readyAt, state.tick + VENT_TICKS);
  emit({ type: 'missed', from, to: state.multiplier });
}
