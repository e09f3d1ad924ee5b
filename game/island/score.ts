import { TICKS_PER_SECOND } from '../engine/definition';
import { ticksLeft } from './ending';
import { HUMAN, type State } from './state';
import { townsOf } from './towns';

export const POINTS = { town: 10, win: 100 };

export function scoreParts(state: State): { towns: number; win: number; seconds: number } {
  const hasWon = state.ending?.winner === HUMAN;
  return {
    towns: POINTS.town * townsOf(state, HUMAN).length,
    win: hasWon ? POINTS.win : 0,
    seconds: hasWon ? Math.floor(ticksLeft(state) / TICKS_PER_SECOND) : 0,
  };
}

export function score(state: State): number {
  const { towns, win, seconds } = scoreParts(state);
  return towns + win + seconds;
}
