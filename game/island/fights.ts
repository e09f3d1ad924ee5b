import { at } from './at';
import type { Emit } from './commands';
import { type Card, type Carrier, type Fight, NEUTRAL, type State } from './state';

export const DUEL_TICKS = 36;

export function carriersIn({ carriers }: State, fight: Fight): Carrier[] {
  return fight.carriers.flatMap((id) => carriers.filter((carrier) => carrier.id === id));
}

/** A side's cards in fighting order: the garrison, each carrier as it came, and last the stationed card. */
export function lineOf(state: State, fight: Fight, seat: number): Card[] {
  const town = fight.town === null ? undefined : at(state.towns, fight.town);
  const garrison = town && (town.owner ?? NEUTRAL) === seat ? town.cards : [];
  const carried = carriersIn(state, fight).flatMap(({ owner, cards }) => (owner === seat ? cards : []));
  return [...garrison.slice(1), ...carried, ...garrison.slice(0, 1)];
}

export function joinFight(fight: Fight, carrier: Carrier): void {
  carrier.fight = fight.id;
  fight.carriers.push(carrier.id);
  if (!fight.sides.includes(carrier.owner)) fight.sides.push(carrier.owner);
}

export function startFight(state: State, town: number | null, carriers: Carrier[], emit: Emit): void {
  const defender = town === null ? null : (at(state.towns, town).owner ?? NEUTRAL);
  const sides = defender === null ? [] : [defender];
  const attacker = at(carriers, 0).owner;
  const fort = town !== null && at(state.towns, town).isFort ? at(state.towns, town) : undefined;
  const fight: Fight = {
    ...(fort && { garrison: fort.cards.map((card) => ({ ...card })) }),
    id: state.nextId++,
    town,
    attacker,
    carriers: [],
    sides,
    duelAt: state.tick + DUEL_TICKS,
  };
  for (const carrier of carriers) joinFight(fight, carrier);
  state.fights.push(fight);
  emit({ type: 'clashed', town, sides: [...sides], defender });
}
