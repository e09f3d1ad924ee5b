import { TICKS_PER_SECOND } from '../engine/definition';
import { clamp } from '../engine/math';
import { basesOf } from './bases';
import type { Emit } from './commands';
import type { SeatIndex } from './measures';
import type { State } from './state';
import { populationOf } from './statistics';

export const STARTING_MONEY = 100;
export const SALARY_TICKS = 5 * TICKS_PER_SECOND;
export const QUICK_SALARY = 200;
export const LEAST_SALARY = 50;
/** What a base adds, by the number of bases in the game. */
export const BASE_SALARY = { 4: 50, 5: 40, 48: 10 };

/** What a computer is paid, in percent of a person's salary. */
export const COMPUTER_PAY = { easy: 80, normal: 100, hard: 140 };

/** Each population over `free` costs 1 % of the salary, up to `most`, so that a hoard cannot snowball. */
export const UPKEEP = { free: 50, most: 80 };

/** In percent.  */
export function upkeepOf({ rules, players }: State, seat: SeatIndex): number {
  return rules.hasUpkeep ? clamp(populationOf(players[seat]) - UPKEEP.free, 0, UPKEEP.most) : 0;
}

export function salaryOf(state: State, seat: SeatIndex): number {
  const { mode, bases, strength = 'normal' } = state.config;
  const full =
    mode === 'quick' ? QUICK_SALARY : LEAST_SALARY + BASE_SALARY[bases] * basesOf(state, seat).length;
  const pay = state.players[seat].control === 'computer' ? COMPUTER_PAY[strength] : 100;
  return 10 * Math.round((full * pay * (100 - upkeepOf(state, seat))) / 100_000);
}

export function ticksToSalary({ clock }: State): number {
  return SALARY_TICKS - (clock % SALARY_TICKS);
}

export function paySalaries(state: State, emit: Emit): void {
  if (state.clock % SALARY_TICKS !== 0) return;
  for (const player of state.players) if (!player.isOut) player.money += salaryOf(state, player.seat);
  emit({ type: 'paid' });
}
