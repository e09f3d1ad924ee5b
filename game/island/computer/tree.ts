import { at, cheapest } from '../at';
import type { Place, Send } from '../commands';
import type { Skill } from '../skill';
import { pathOf, routeOf } from '../map/routes';
import { idsOf } from '../piles';
import { whyNotSend } from '../sending';
import type { State, Town } from '../state';
import { fightAt, spareOf, townsOf } from '../towns';

/** What is worth a detour, in steps. A usual road has 24,000. */
const WORTH = { ownCard: 7000, defender: 5000, region: 9000 };

function calmTowns(state: State, seat: number): Town[] {
  return townsOf(state, seat).filter(({ id }) => !fightAt(state, id));
}

function wayBetween(state: State, from: Town, to: Town): number {
  return routeOf(state.routes, from.id, to.id).length;
}

/** Garrisons an empty town, and otherwise builds up the fullest town near the frontier. */
export function choosePlacing(state: State, seat: number, skill: Skill): Place | undefined {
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

/** The best trip that passes only through the seat's own towns: short, to a weak town, within a region. */
function chooseTrip(state: State, seat: number, sources: Town[], targets: Town[]): [Town, Town] | undefined {
  const regionOf = ({ id }: Town): number => at(state.map.towns, id).region;
  const isClear = (from: Town, to: Town): boolean =>
    pathOf(state.routes, from.id, to.id).every((id) => id === to.id || at(state.towns, id).owner === seat);
  const trips = sources.flatMap((from) =>
    targets.filter((to) => isClear(from, to)).map((to): [Town, Town] => [from, to]),
  );
  return cheapest(
    trips,
    ([from, to]) =>
      wayBetween(state, from, to) +
      WORTH.defender * to.cards.length -
      (regionOf(from) === regionOf(to) ? WORTH.region : 0),
  );
}

/** First a card to an unowned town; then an attack from a town that holds enough. */
export function chooseSending(state: State, seat: number, skill: Skill): Send | undefined {
  const sources = calmTowns(state, seat).filter(({ cards }) => cards.length > 1);
  const isClaimed = (id: number): boolean =>
    state.carriers.some(({ owner, target }) => owner === seat && target === id);
  const unowned = state.towns.filter(({ id, owner }) => owner === null && !isClaimed(id));
  const settling = chooseTrip(state, seat, sources, unowned);

  const enough = Math.min(skill.rivalAttack, state.config.townLimit);
  const armed = sources.filter(({ cards }) => cards.length >= enough);
  const hostile = state.towns.filter(({ owner }) => owner !== null && owner !== seat);
  const trip = settling ?? chooseTrip(state, seat, armed, hostile);
  if (!trip) return undefined;

  const [from, to] = trip;
  const cards = idsOf(spareOf(from)).slice(0, settling ? 1 : undefined);
  const order: Send = { type: 'send', from: from.id, to: to.id, cards };
  return whyNotSend(state, seat, order) ? undefined : order;
}
