import { nextIndex } from '../../engine/random';
import type { Emit } from '../commands';
import { SALARY_TICKS } from '../salary';
import type { State } from '../state';
import { teleport, wallFreeBases } from './conqueror';
import { spendAll } from './regular';

/** Computers act as the battle begins and on each salary, in an order drawn by lot so that no seat gains. */
export function playComputers(state: State, emit: Emit): void {
  if (state.clock !== 1 && state.clock % SALARY_TICKS !== 0) return;
  const waiting = state.players.filter(({ control, isOut }) => control === 'computer' && !isOut);
  while (waiting.length > 0) {
    for (const player of waiting.splice(nextIndex(state.random, waiting.length), 1)) {
      if (state.bases.length === 48) {
        teleport(state, player, emit);
        wallFreeBases(state, player, emit);
      }
      spendAll(state, player, emit);
    }
  }
}
