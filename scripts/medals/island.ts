import { createRandom, nextIndex } from '@/game/engine/random';
import { at } from '@/game/island/at';
import type { Command } from '@/game/island/commands';
import { choosePlacing, chooseSending } from '@/game/island/computer/tree';
import { SKILLS } from '@/game/island/skill';
import { idsOf } from '@/game/island/piles';
import { HUMAN, type State } from '@/game/island/state';
import { spareOf } from '@/game/island/towns';
import type { Lineup, Player } from './players';

/** With this many cards in hand, placing comes before sending. */
const FULL_HAND = 3;

/** Chooses as the computer does, but gives one order in `orderTicks`, and builds up a town with its whole hand. */
function bot(name: string, orderTicks: number, cardsToAttack: number): Player<State, Command> {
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
      return [isEmpty ? placing : { ...placing, cards: idsOf(hand) }];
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
      ? [bot('steady', 120, 3), bot('brisk', 90, 3)]
      : [bot('beginner', 240, 5), bot('steady', 150, 4)]),
    bot('quick', 75, 3),
    bot('master', 45, 3),
  ],
  seedCount: 25,
  blindWays: () => [idle, masher],
  outOfBlindReach: 'silver',
};
