import { offerBonus } from './bonus-paths';
import { clearLines, lightLastTool } from './clearing';
import type { Command, Emit } from './commands';
import { refill } from './refilling';
import type { State } from './state';
import { order, swapNext } from './swapping';
import { countDown } from './timer';

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  for (const command of commands) order(state, command, emit);
  if (state.phase !== 'rest' && state.tick >= state.phaseEnd)
    (state.phase === 'clearing' ? refill : clearLines)(state, emit);
  if (state.phase === 'rest') swapNext(state, emit);
  if (state.phase === 'rest') lightLastTool(state, emit);
  countDown(state, emit);
  offerBonus(state, emit);
}
