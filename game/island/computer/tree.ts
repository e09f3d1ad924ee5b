import { at, cheapest } from '../at';
import type { Place, Send } from '../commands';
import type { Skill } from '../skill';
import { pathOf, routeOf } from '../map/routes';
import { idsOf } from '../piles';
import { whyNotSend } from '../sending';
import type { Card, State, Town } from '../state';
import { fightAt, spareOf, townsOf } from '../towns';

/** What is worth a detour, in steps. A usual road has 24,000. */
const WORTH = { ownCard: 7000, defender: 5000, region: 9000 };

export function calmTowns(state: State, seat: number): Town[] {
  return townsOf(state, seat).filter(({ id }) => !fightAt(state, id));
}

export function wayBetween(state: State, from: Town, to: Town): number {
  return routeOf(state.routes, from.id, to.id).length;
}

/** Garrisons an empty town, and otherwise builds up the fullest town near the frontier. */
export function buildUp(state: State, seat: number, skill: Skill): Place | undefined {
  const [card] = at(state.players, seat).hand;
  if (!card) return undefined;
  const most = Math.min(skill.rivalGarrison, state.config.townLimit);
  const foreign = state.towns.filter(({ owner }) => owner !== seat);
  const open = calmTowns(state, seat).filter(({ cards }) => cards.length < most);
  const town =
    open.find(({ cards }) => cards.length === 0) ??
    cheapest(
      open,
      (own) =>
        Math.min(...foreign.map((other) => wayBetween(state, own, other))) - WORTH.ownCard * own.cards.length,
    );
  return town && { type: 'place', town: town.id, cards: [card.id] };
}

type Trip = [from: Town, to: Town];

/** Those that pass only through the seat's own towns. */
export function tripsBetween(state: State, seat: number, sources: Town[], targets: Town[]): Trip[] {
  const isClear = (from: Town, to: Town): boolean =>
    pathOf(state.routes, from.id, to.id).every((id) => id === to.id || at(state.towns, id).owner === seat);
  return sources.flatMap((from) => targets.filter((to) => isClear(from, to)).map((to): Trip => [from, to]));
}

/** Short, to a weak town, and within a region. */
export function bestTrip(state: State, trips: Trip[]): Trip | undefined {
  const regionOf = ({ id }: Town): number => at(state.map.towns, id).region;
  return cheapest(
    trips,
    ([from, to]) =>
      wayBetween(state, from, to) +
      WORTH.defender * to.cards.length -
      (regionOf(from) === regionOf(to) ? WORTH.region : 0),
  );
}

export function sendOrder(state: State, seat: number, [from, to]: Trip, cards: Card[]): Send | undefined {
  const order: Send = { type: 'send', from: from.id, to: to.id, cards: idsOf(cards) };
  return whyNotSend(state, seat, order) ? undefined : order;
}

export function sourcesOf(state: State, seat: number): Town[] {
  return calmTowns(state, seat).filter(({ cards }) => cards.length > 1);
}

export function isBoundFor({ carriers }: State, seat: number, town: Town): boolean {
  return carriers.some(({ owner, target }) => owner === seat && target === town.id);
}

export function isArmed({ config }: State, { cards }: Town, skill: Skill): boolean {
  return cards.length >= Math.min(skill.rivalAttack, config.townLimit);
}

/** One card to an unowned town. */
export function settle(state: State, seat: number): Send | undefined {
  const unowned = state.towns.filter(
    (town) => town.owner === null && town.cards.length === 0 && !isBoundFor(state, seat, town),
  );
  const trip = bestTrip(state, tripsBetween(state, seat, sourcesOf(state, seat), unowned));
  return trip && sendOrder(state, seat, trip, spareOf(trip[0]).slice(0, 1));
}

/** From a town that holds enough, with no look at the cards. */
export function attackByNumbers(state: State, seat: number, skill: Skill): Send | undefined {
  const armed = sourcesOf(state, seat).filter((town) => isArmed(state, town, skill));
  const hostile = state.towns.filter(({ owner, isFort }) => owner !== null && owner !== seat && !isFort);
  const trip = bestTrip(state, tripsBetween(state, seat, armed, hostile));
  return trip && sendOrder(state, seat, trip, spareOf(trip[0]));
}
