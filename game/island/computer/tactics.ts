// The branches of the computer's tree that read the cards.
import { at, cheapest } from '../at';
import type { Place, Send } from '../commands';
import { bestAttack, forecast } from '../forecast';
import { pathOf } from '../map/routes';
import { idsOf } from '../piles';
import type { Skill } from '../skill';
import type { Card, State, Town } from '../state';
import { spareOf } from '../towns';
import {
  bestTrip,
  calmTowns,
  isArmed,
  isBoundFor,
  sendOrder,
  sourcesOf,
  tripsBetween,
  wayBetween,
} from './tree';

/** The cards of all the rivals' carriers that will come to a town next. */
function threatTo({ carriers }: State, town: Town): Card[] {
  return carriers.flatMap(({ owner, to, cards }) => (owner !== town.owner && to === town.id ? cards : []));
}

/** Puts as much of its hand as it takes into a town that would fall, if that saves it. */
export function defend(state: State, seat: number): Place | undefined {
  const { combat, townLimit } = state.config;
  const rising = at(state.players, seat).hand.toSorted((one, other) => one.value - other.value);
  for (const town of calmTowns(state, seat)) {
    const threat = threatTo(state, town);
    const holdsWith = (more: Card[]): boolean =>
      forecast(combat, threat, { ...town, cards: [...town.cards, ...more] }).attackers === 0;
    if (holdsWith([])) continue;
    for (let count = 1; count <= Math.min(rising.length, townLimit - town.cards.length); count++)
      if (holdsWith(rising.slice(-count)))
        return { type: 'place', town: town.id, cards: idsOf(rising.slice(-count)) };
  }
}

/** Puts its hand where that makes an attack one that wins. */
export function arm(state: State, seat: number, skill: Skill): Place | undefined {
  const { combat, townLimit } = state.config;
  const falling = at(state.players, seat).hand.toSorted((one, other) => other.value - one.value);
  const handFor = ({ cards }: Town): Card[] =>
    falling.slice(0, Math.max(0, Math.min(skill.rivalGarrison, townLimit) - cards.length));
  const sources = calmTowns(state, seat).filter((town) => handFor(town).length > 0);
  const targets = state.towns.filter((town) => town.owner !== seat && !isBoundFor(state, seat, town));
  const trips = tripsBetween(state, seat, sources, targets).filter(
    ([from, to]) => bestAttack(combat, [...from.cards, ...handFor(from)].slice(1), to).attackers > 0,
  );
  const [town] = bestTrip(state, trips) ?? [];
  return town && { type: 'place', town: town.id, cards: idsOf(handFor(town)) };
}

/** Towns that can spare their cards, since no rival is on the way there. */
function safeSources(state: State, seat: number): Town[] {
  return sourcesOf(state, seat).filter((town) => threatTo(state, town).length === 0);
}

/** The best attack that wins as the cards lie, with the cards in their best order. */
function winningAttack(state: State, seat: number, sources: Town[], targets: Town[]): Send | undefined {
  const planOf = ([from, to]: [Town, Town]): ReturnType<typeof bestAttack> =>
    bestAttack(state.config.combat, spareOf(from), to);
  const open = targets.filter((town) => town.owner !== seat && !isBoundFor(state, seat, town));
  const trips = tripsBetween(state, seat, sources, open).filter((each) => planOf(each).attackers > 0);
  const trip = bestTrip(state, trips);
  return trip && sendOrder(state, seat, trip, planOf(trip).order);
}

/** Retakes a town that it has lost, with however few cards will do. */
export function strikeBack(state: State, seat: number): Send | undefined {
  const lost = state.towns.filter(({ takenFrom }) => takenFrom === seat);
  return winningAttack(state, seat, safeSources(state, seat), lost);
}

/** It picks off a weak town with whatever it can spare. */
export function attackToWin(state: State, seat: number): Send | undefined {
  return winningAttack(state, seat, safeSources(state, seat), state.towns);
}

/** Brings spare cards from behind the lines to the nearest town at the front that has room for them. */
export function gather(state: State, seat: number): Send | undefined {
  const isAtFront = ({ id }: Town): boolean =>
    state.towns.some((other) => other.owner !== seat && pathOf(state.routes, id, other.id).length === 1);
  const behind = sourcesOf(state, seat).filter((town) => !isAtFront(town));
  const trips = tripsBetween(state, seat, behind, calmTowns(state, seat).filter(isAtFront)).filter(
    ([, to]) => to.cards.length < state.config.townLimit && !isBoundFor(state, seat, to),
  );
  const trip = cheapest(trips, ([from, to]) => wayBetween(state, from, to));
  if (!trip) return undefined;
  const falling = spareOf(trip[0]).sort((one, other) => other.value - one.value);
  return sendOrder(state, seat, trip, falling.slice(0, state.config.townLimit - trip[1].cards.length));
}

/** With a full hand and no better use for them, low cards are spent on a fort, to make room for high ones. */
export function storm(state: State, seat: number, skill: Skill): Send | undefined {
  if (at(state.players, seat).hand.length < state.config.handLimit) return undefined;
  const armed = sourcesOf(state, seat).filter((town) => isArmed(state, town, skill));
  const forts = state.towns.filter(({ owner, isFort }) => isFort && owner !== seat);
  const trip = bestTrip(state, tripsBetween(state, seat, armed, forts));
  return (
    trip && sendOrder(state, seat, trip, bestAttack(state.config.combat, spareOf(trip[0]), trip[1]).order)
  );
}
