import { createRandom, nextIndex } from '@/game/engine/random';
import { at, cheapest } from '@/game/island/at';
import type { Command } from '@/game/island/commands';
import { choosePlacing, chooseSending } from '@/game/island/computer/turns';
import { SKILLS } from '@/game/island/skill';
import { routeOf } from '@/game/island/map/routes';
import { idsOf } from '@/game/island/piles';
import { HUMAN, type State } from '@/game/island/state';
import { spareOf, townsOf } from '@/game/island/towns';
import type { Lineup, Player } from './players';

/** With this many cards in hand, placing comes before sending. */
const FULL_HAND = 3;

/** Reads the cards as the computer does, but gives one order in `orderTicks`, and builds up a town with its whole hand. */
export function reader(name: string, orderTicks: number, cardsToAttack: number): Player<State, Command> {
  const skill = { ...SKILLS.hard, rivalAttack: cardsToAttack };
  return {
    name,
    create: () => (state) => {
      if (state.tick === 0 || state.tick % orderTicks !== 0) return [];
      const placing = choosePlacing(state, HUMAN, skill);
      const sending = chooseSending(state, HUMAN, skill);
      const { hand } = at(state.players, HUMAN);
      if (sending && (!placing || hand.length < FULL_HAND)) return [sending];
      if (!placing) return [];
      const isEmpty = at(state.towns, placing.town).cards.length === 0;
      return [isEmpty || placing.cards.length > 1 ? placing : { ...placing, cards: idsOf(hand) }];
    },
  };
}

/** Reads no card: puts its whole hand in the town nearest the front, and sends all that can go to the nearest town that is not its own. */
export function rusher(orderTicks: number): Player<State, Command> {
  return {
    name: `a rush in ${orderTicks} ticks`,
    create: () => (state) => {
      if (state.tick % orderTicks !== 0) return [];
      const foreign = state.towns.filter(({ owner }) => owner !== HUMAN);
      const trips = townsOf(state, HUMAN).flatMap((from) => foreign.map((to) => ({ from, to })));
      const trip = cheapest(trips, ({ from, to }) => routeOf(state.routes, from.id, to.id).length);
      if (!trip) return [];
      const { from, to } = trip;
      const placed = at(state.players, HUMAN).hand.slice(0, state.config.townLimit - from.cards.length);
      const orders: Command[] = [
        { type: 'place', town: from.id, cards: idsOf(placed) },
        { type: 'send', from: from.id, to: to.id, cards: idsOf([...from.cards, ...placed].slice(1)) },
      ];
      return orders.filter(({ cards }) => cards.length > 0);
    },
  };
}

const idle: Player<State, Command> = { name: 'no orders', create: () => () => [] };

/** Twice a second, puts its whole hand in any town, or sends all that any town can spare to any other. */
const masher: Player<State, Command> = {
  name: 'orders to any town',
  create(seed) {
    const random = createRandom(seed, 'blind');
    return ({ tick, towns, players }) => {
      if (tick % 30 !== 0) return [];
      const town = at(towns, nextIndex(random, towns.length));
      const order: Command =
        tick % 60 === 0
          ? { type: 'place', town: town.id, cards: idsOf(at(players, HUMAN).hand) }
          : { type: 'send', from: town.id, to: nextIndex(random, towns.length), cards: idsOf(spareOf(town)) };
      return order.cards.length > 0 ? [order] : [];
    };
  },
};

export const island: Lineup<State, Command> = {
  bots: (preset) => [
    // Against three hard rivals a slow player loses every town, and scores nothing.
    ...(preset === 'armada'
      ? [reader('steady', 120, 3), reader('brisk', 90, 3)]
      : [reader('beginner', 240, 5), reader('steady', 150, 4)]),
    reader('quick', 75, 3),
    reader('master', 45, 3),
  ],
  seedCount: 25,
  blindWays: () => [idle, masher, ...[30, 60, 120, 300, 600].map(rusher)],
  outOfBlindReach: 'silver',
};
