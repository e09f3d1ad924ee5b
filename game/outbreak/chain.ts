import { earnAttack } from './attacks';
import type { Emit } from './commands';
import { infect } from './infection';
import { VENT_TICKS } from './measures';
import { earnCharge } from './shields';
import type { State } from './state';

export function extendChain(state: State, emit: Emit): void {
  const { tuning, tally } = state;
  tally.longestChain = Math.max(tally.longestChain, ++state.chain);
  const isAtTop = state.multiplier === tuning.maxMultiplier;
  if (isAtTop && tuning.healingHits > 0 && state.chain % tuning.healingHits === 0) infect(state, -1);
  earnCharge(state, emit);
  earnAttack(state);
  state.multiplier = Math.min(tuning.maxMultiplier, state.multiplier + tuning.chainStep);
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
