import { TICKS_PER_SECOND } from '../engine/definition';
import { sumOf } from '../engine/math';
import { at } from './at';
import type { Emit } from './commands';
import { valueOf } from './piles';
import { HUMAN, type State } from './state';
import { townsOf } from './towns';

export function ticksLeft({ config, tick }: State): number {
  return config.seconds * TICKS_PER_SECOND - tick;
}

/** In hand, in towns and on the road. */
function cardValueOf(state: State, seat: number): number {
  const holders = [...state.towns, ...state.carriers].filter(({ owner }) => owner === seat);
  return valueOf(at(state.players, seat).hand) + sumOf(holders, ({ cards }) => valueOf(cards));
}

function leaderOf(state: State): number | null {
  const lead = (a: number, b: number): number =>
    townsOf(state, a).length - townsOf(state, b).length || cardValueOf(state, a) - cardValueOf(state, b);
  const seats = state.players.map(({ seat }) => seat);
  return seats.find((seat) => seats.every((other) => other === seat || lead(seat, other) > 0)) ?? null;
}

export function checkEnding(state: State, emit: Emit): void {
  for (const player of state.players) {
    const owns = ({ owner }: { owner: number | null }): boolean => owner === player.seat;
    if (player.isOut || state.towns.some(owns) || state.carriers.some(owns)) continue;
    player.isOut = true;
    emit({ type: 'eliminated', seat: player.seat });
  }
  const left = state.players.filter(({ isOut }) => !isOut);
  if (left.length === 1) state.ending = { by: 'conquest', winner: at(left, 0).seat };
  else if (ticksLeft(state) <= 0) state.ending = { by: 'time', winner: leaderOf(state) };
}

/** A person who is out is not made to watch the computers finish. */
export function isOver(state: State): boolean {
  return state.ending !== null || at(state.players, HUMAN).isOut;
}
