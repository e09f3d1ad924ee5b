import type { Point } from '@/game/engine/math';
import { at, cheapest } from '@/game/island/at';
import type { Command } from '@/game/island/commands';
import { idsOf } from '@/game/island/piles';
import { HUMAN, type State } from '@/game/island/state';
import type { Input } from '@/lib/client/input/input';
import type { Pilot } from '@/lib/client/seat';
import { store } from '@/lib/client/store';
import { layOut } from '../art/layout';
import { type Desk, deskOf, pileOf } from './desk';

const WAYS: Partial<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** The nearest town that lies that way, where straying to the side counts for more than going on. */
export function townToward(towns: readonly Point[], from: number, way: Point): number {
  const start = at(towns, from);
  const offsets = towns.map(({ x, y }, id) => ({
    id,
    ahead: (x - start.x) * way.x + (y - start.y) * way.y,
    aside: Math.abs((x - start.x) * way.y - (y - start.y) * way.x),
  }));
  const seen = offsets.filter(({ ahead, aside }) => ahead > aside / 3);
  return cheapest(seen, ({ ahead, aside }) => ahead + 1.5 * aside)?.id ?? from;
}

function act(desk: Desk, state: State, action: string): void {
  const { town } = desk.selection;
  const aim = store.get(desk.aimAtom) ?? town ?? at(state.map.homes, HUMAN);
  const pile = idsOf(pileOf(state, town));
  const focus = pile.indexOf(store.get(desk.focusAtom) ?? -1);
  const way = WAYS[action];
  store.set(
    desk.aimAtom,
    way ? townToward(layOut(state.map, store.get(desk.tallAtom)).map.towns, aim, way) : aim,
  );

  if (action === 'town') desk.tapTown(state, aim);
  if (action === 'hand') desk.selectAll(state, null);
  if (action === 'cancel') desk.clear();
  if (action === 'next') store.set(desk.focusAtom, pile[(focus + 1) % pile.length] ?? null);
  if (action === 'previous') store.set(desk.focusAtom, pile.at(Math.max(focus, 0) - 1) ?? null);
  const picked =
    action === 'pick' ? pile[Math.max(focus, 0)] : pile.find((_, index) => action === `card-${index}`);
  if (picked !== undefined) desk.toggle(town, picked);
  if (action === 'pick') store.set(desk.focusAtom, picked ?? null);
}

export function createPilot(input: Input): Pilot<State, Command> {
  const desk = deskOf(input);
  return (state) => {
    desk.tidy(state);
    for (const action of input.takePresses()) act(desk, state, action);
    return desk.orders.splice(0);
  };
}
