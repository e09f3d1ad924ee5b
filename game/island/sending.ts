import { at } from './at';
import type { Emit, Send } from './commands';
import { routeOf } from './map/routes';
import { holdsAll, takeOut } from './piles';
import type { State } from './state';
import { townName, whyClosed } from './towns';

/** For each player. It bounds the work of a tick, whatever a recording asks for. */
const MAX_CARRIERS = 12;

export function whyNotSend(state: State, seat: number, { from, to, cards }: Send): string | undefined {
  const closed = whyClosed(state, seat, from);
  if (closed) return closed;
  if (to >= state.towns.length || to === from) return 'Send cards to another town.';
  const garrison = at(state.towns, from).cards;
  if (!holdsAll(garrison, cards)) return `That card is not in ${townName(state, from)}.`;
  if (cards.includes(at(garrison, 0).id)) return 'The stationed card stays home. Place more cards first.';
  if (state.carriers.filter(({ owner }) => owner === seat).length >= MAX_CARRIERS)
    return `All ${MAX_CARRIERS} of your carriers are on the road.`;
}

export function send(state: State, seat: number, { from, to, cards }: Send, emit: Emit): void {
  state.carriers.push({
    id: state.nextId++,
    owner: seat,
    cards: takeOut(at(state.towns, from).cards, cards),
    from,
    to: routeOf(state.routes, from, to).next,
    along: 0,
    target: to,
    fight: null,
  });
  emit({ type: 'sent', seat, from, to, count: cards.length });
}
