import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, nextIndex } from '@/game/engine/random';
import { island } from '@/game/island/definition';
import { mutatedMaps } from './mutations';
import { CROSS } from './world';

const cardsIn = ({ players, towns, carriers }) => [
  ...players.flatMap(({ hand }) => hand),
  ...[...towns, ...carriers].flatMap(({ cards }) => cards),
];

/** Often legal, and often not. */
function wildOrder(state, random) {
  const any = (items) => items[nextIndex(random, items.length)];
  const own = state.towns.filter(({ owner }) => owner === 0);
  const town = any(nextIndex(random, 5) && own.length ? own : state.towns);
  const isPlacing = nextIndex(random, 2) === 0;
  const pile = nextIndex(random, 8) ? (isPlacing ? state.players[0].hand : town.cards) : cardsIn(state);
  const cards = Array.from({ length: 1 + nextIndex(random, 3) }, () => any(pile)?.id ?? 0);
  return isPlacing
    ? { type: 'place', town: town.id, cards }
    : { type: 'send', from: town.id, to: any(state.towns).id, cards };
}

const configs = fc.record({
  map: fc.constantFrom(CROSS, 'horseshoe'),
  rivals: fc.integer({ min: 1, max: 3 }),
  combat: fc.constantFrom('classic', 'attrition'),
  handLimit: fc.integer({ min: 4, max: 10 }),
  townLimit: fc.integer({ min: 2, max: 10 }),
  speed: fc.integer({ min: 150, max: 300 }),
  rivalSpeed: fc.integer({ min: 50, max: 200 }),
  rivalAttack: fc.integer({ min: 2, max: 5 }),
});
const BRISK = { drawWait: 1, rivalDrawWait: 1, rivalPlaceWait: 1, rivalSendWait: 1, seconds: 40 };

test('no card is duplicated, and none comes or goes but by a draw, a duel, a discard or a fort’s mending', () => {
  const seen = new Set();
  const play = (changes, seed) => {
    const state = island.create(island.config.parse({ ...BRISK, ...changes }), seed);
    const random = createRandom(seed, 'orders');
    const ledger = new Set(cardsIn(state).map(({ id }) => id));
    const note = (event) => {
      seen.add(event.type);
      if (event.type === 'drew' || event.type === 'mended') event.cards.forEach(({ id }) => ledger.add(id));
      const gone = event.type === 'discarded' ? event.cards : (event.destroyed ?? []);
      for (const { id } of gone) if (!ledger.delete(id)) throw new Error(`Card ${id} went twice.`);
    };
    while (!state.ending) {
      island.step(state, state.tick % 10 ? [] : [wildOrder(state, random)], note);
      const cards = cardsIn(state);
      const isSound =
        cards.length === ledger.size &&
        new Set(cards.map(({ id }) => id)).size === ledger.size &&
        cards.every(({ id, value }) => ledger.has(id) && value >= 1 && value <= 10) &&
        state.towns.every((town) => town.owner === null || town.cards.length <= changes.townLimit) &&
        state.players.every(({ hand }) => hand.length <= changes.handLimit);
      if (!isSound) throw new Error(`The cards are wrong at tick ${state.tick}.`);
    }
  };
  fc.assert(fc.property(configs, fc.nat(), play), { numRuns: 25, seed: 1 });
  expect([...seen]).toEqual(expect.arrayContaining(['duelled', 'discarded', 'refused', 'took', 'mended']));
});

test('a mutated map either plays or gets a short message, and never throws', () => {
  const messages = new Set();
  let played = 0;
  const open = (map) => {
    const { data, error } = island.config.safeParse({ ...BRISK, map, speed: 300 });
    for (const { path, message } of error?.issues ?? []) {
      expect([path, message]).toEqual([['map'], expect.stringMatching(/^.{10,140}\.$/s)]);
      messages.add(message);
    }
    if (!data) return;
    const state = island.create(data, 1);
    while (state.tick < 300) island.step(state, [], () => {});
    played++;
  };
  fc.assert(fc.property(mutatedMaps, open), { numRuns: 2000, seed: 1 });
  expect(played).toBeGreaterThan(50);
  expect(messages.size).toBeGreaterThan(200);
});
