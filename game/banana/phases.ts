import type { State } from './state';

export const PHASE_TICKS = { swapping: 9, clearing: 14, refilling: 16 } as const;

export function enter(state: State, phase: keyof typeof PHASE_TICKS): void {
  state.phase = phase;
  state.phaseEnd = state.tick + PHASE_TICKS[phase];
}
