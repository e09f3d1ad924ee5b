import { at } from './at';
import type { Emit, Place } from './commands';
import { holdsAll, takeOut } from './piles';
import type { State } from './state';
import { townName, whyClosed } from './towns';

function roomIn(state: State, town: number): number {
  return state.config.townLimit - at(state.towns, town).cards.length;
}

export function whyNotPlace(state: State, seat: number, { town, cards }: Place): string | undefined {
  const closed = whyClosed(state, seat, town);
  if (closed) return closed;
  if (!holdsAll(at(state.players, seat).hand, cards)) return 'That card is not in your hand.';
  if (roomIn(state, town) <= 0) return `${townName(state, town)} is full.`;
}

/** Cards that do not fit stay in the hand. */
export function place(state: State, seat: number, { town, cards }: Place, emit: Emit): void {
  const placed = takeOut(at(state.players, seat).hand, cards.slice(0, roomIn(state, town)));
  at(state.towns, town).cards.push(...placed);
  emit({ type: 'placed', seat, town });
}
