import { TICKS_PER_SECOND } from '../engine/definition';
import { basesOf } from './bases';
import type { Emit } from './commands';
import type { SeatIndex } from './measures';
import type { State } from './state';

export const STARTING_MONEY = 100;
export const SALARY_TICKS = 5 * TICKS_PER_SECOND;
export const QUICK_SALARY = 200;
export const LEAST_SALARY = 50;
/** What a base adds, by the number of bases in the game. */
export const BASE_SALARY = { 4: 50, 5: 40, 48: 10 };

export function salaryOf(state: State, seat: SeatIndex): number {
  const { mode, bases } = state.config;
  return mode === 'quick' ? QUICK_SALARY : LEAST_SALARY + BASE_SALARY[bases] * basesOf(state, seat).length;
}

export function ticksToSalary({ clock }: State): number {
  return SALARY_TICKS - (clock % SALARY_TICKS);
}

export function paySalaries(state: State, emit: Emit): void {
  if (state.clock % SALARY_TICKS !== 0) return;
  for (const player of state.players) if (!player.isOut) player.money += salaryOf(state, player.seat);
  emit({ type: 'paid' });
}
