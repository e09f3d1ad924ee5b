import { TICKS_PER_SECOND } from '../engine/definition';
import { sumOf } from '../engine/math';
import { at } from './at';
import type { Emit } from './commands';
import { valueOf } from './piles';
import { isPerson, type State } from './state';
import { townsOf } from './towns';

export function ticksLeft({ config, tick }: State): number {
  return config.seconds * TICKS_PER_SECOND - tick;
}

/** In hand, in towns and on the road. */
function cardValueOf(state: State, seat: number): number {
  const holders = [...state.towns, ...state.carriers].filter(({ owner }) => owner === seat);
  return valueOf(at(state.players, seat).hand) + sumOf(holders, ({ cards }) => valueOf(cards));
}

/** Above 0 if seat `a` is ahead of seat `b`. Of those who are out, the one who lasted longer is. */
export function leadOf(state: State, a: number, b: number): number {
  const [one, other] = [at(state.players, a), at(state.players, b)];
  if (one.isOut && other.isOut) return one.lastedTo - other.lastedTo;
  return townsOf(state, a).length - townsOf(state, b).length || cardValueOf(state, a) - cardValueOf(state, b);
}

function leaderOf(state: State): number | null {
  const seats = state.players.map(({ seat }) => seat);
  return (
    seats.find((seat) => seats.every((other) => other === seat || leadOf(state, seat, other) > 0)) ?? null
  );
}

export function checkEnding(state: State, emit: Emit): void {
  for (const player of state.players) {
    const owns = ({ owner }: { owner: number | null }): boolean => owner === player.seat;
    if (player.isOut || state.towns.some(owns) || state.carriers.some(owns)) continue;
    player.isOut = true;
    player.lastedTo = state.tick;
    emit({ type: 'eliminated', seat: player.seat });
  }
  const left = state.players.filter(({ isOut }) => !isOut);
  if (left.length === 1) state.ending = { by: 'conquest', winner: at(left, 0).seat };
  else if (ticksLeft(state) <= 0) state.ending = { by: 'time', winner: leaderOf(state) };
}

/** People who are out are not made to watch the computers finish. */
export function isOver(state: State): boolean {
  return state.ending !== null || state.players.every(({ seat, isOut }) => isOut || !isPerson(state, seat));
}
