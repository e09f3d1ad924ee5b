import { arrive } from './arriving';
import { at } from './at';
import type { Emit } from './commands';

import { carriersIn, DUEL_TICKS, lineOf } from './fights';
import { survivorOf } from './forecast';

import { type Card, type Fight, HUMAN, type State } from './state';

function destroy(state: State, fight: Fight, cards: Card[]): void {
  const town = fight.town === null ? [] : [at(state.towns, fight.town)];
  for (const holder of [...town, ...carriersIn(state, fight)])
    holder.cards = holder.cards.filter((card) => !cards.includes(card));
  state.carriers = state.carriers.filter((carrier) => carrier.cards.length > 0);
  fight.carriers = carriersIn(state, fight).map(({ id }) => id);
}

function duel(state: State, fight: Fight, emit: Emit): void {
  const sides = fight.sides.slice(0, 2);
  const pair = sides.map((seat) => ({ seat, card: at(lineOf(state, fight, seat), 0) }));
  pair.sort((a, b) => a.card.value - b.card.value);
  const low = at(pair, 0);
  const high = at(pair, 1);
  const winner = low.card.value === high.card.value ? null : high.seat;
  const destroyed = winner === null ? [low.card, high.card] : [low.card];
  if (winner !== null) {
    const town = state.towns[fight.town ?? -1];
    const isBehindWalls = town?.isFort && town.cards.includes(high.card);
    high.card.value = survivorOf(state.config.combat, high.card.value, low.card.value, isBehindWalls);
    if (sides.includes(HUMAN)) state.tally[winner === HUMAN ? 'duelsWon' : 'duelsLost']++;
  }
  destroy(state, fight, destroyed);
  emit({ type: 'duelled', fight: fight.id, sides, winner, destroyed });
}

function finish(state: State, fight: Fight, emit: Emit): void {
  state.fights = state.fights.filter((each) => each !== fight);
  if (fight.town !== null) {
    const attacker = at(state.players, fight.attacker);
    attacker.attacks++;
    if (fight.sides.includes(fight.attacker)) attacker.attacksWon++;
  }
  // A fort whose own cards hold out is made whole again.
  const fort = state.towns[fight.town ?? -1];
  if (fight.garrison && fort && fort.cards.length > 0) {
    fort.cards = fight.garrison;
    emit({ type: 'mended', town: fort.id, cards: fight.garrison });
  }
  for (const carrier of carriersIn(state, fight)) {
    carrier.fight = null;
    if (fight.town !== null) arrive(state, carrier, emit);
  }
}

export function decideDuels(state: State, emit: Emit): void {
  for (const fight of state.fights) {
    if (state.tick < fight.duelAt) continue;
    duel(state, fight, emit);
    // The first side goes to the back, so three pair off as A–B, B–C, C–A.
    const turned = [...fight.sides.slice(1), at(fight.sides, 0)];
    fight.sides = turned.filter((seat) => lineOf(state, fight, seat).length > 0);
    fight.duelAt = state.tick + DUEL_TICKS;
    if (fight.sides.length < 2) finish(state, fight, emit);
  }
}
