import { TICKS_PER_SECOND } from '../engine/definition';
import { at } from './at';
import { ticksLeft } from './ending';
import { HUMAN, type State } from './state';
import { townsOf } from './towns';

export const POINTS = { town: 10, win: 100 };

function bonusOf(state: State, seat: number): number {
  const { paceBonus } = state.rules;
  if (paceBonus === null) return Math.floor(ticksLeft(state) / TICKS_PER_SECOND);
  if (state.ending?.by === 'time') return 0;
  const { attacks, attacksWon } = at(state.players, seat);
  const share = attacks === 0 ? 1 : attacksWon / attacks;
  return Math.round((share * paceBonus) / Math.ceil(state.tick / TICKS_PER_SECOND));
}

export function scoreParts(
  state: State,
  seat: number = HUMAN,
): { towns: number; win: number; bonus: number } {
  const hasWon = state.ending?.winner === seat;
  return {
    towns: POINTS.town * townsOf(state, seat).length,
    win: hasWon ? POINTS.win : 0,
    bonus: hasWon ? bonusOf(state, seat) : 0,
  };
}

export function score(state: State, seat: number = HUMAN): number {
  const { towns, win, bonus } = scoreParts(state, seat);
  return towns + win + bonus;
}
