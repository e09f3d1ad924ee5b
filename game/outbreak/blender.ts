import type { Emit, Objection } from './commands';
import { infect } from './infection';
import type { State } from './state';

export function isBlenderFull({ blender, tuning }: State): boolean {
  return blender >= tuning.blenderSize;
}

export function fillBlender(state: State, catches: number, emit: Emit): void {
  if (isBlenderFull(state)) return;
  state.blender = Math.min(state.tuning.blenderSize, state.blender + catches);
  if (isBlenderFull(state)) emit({ type: 'blenderFull' });
}

export function blend(state: State, emit: Emit): Objection {
  if (state.loaded.isWild) return 'This atom is wild already.';
  if (!isBlenderFull(state)) return `The blender needs ${state.tuning.blenderSize - state.blender} more.`;
  state.blender = 0;
  state.loaded.isWild = true;
  state.isPowerupLoaded = false;
  infect(state, -state.tuning.blenderCure);
  emit({ type: 'blended' });
}
