import { expect, test } from 'vitest';
import { island } from '@/game/island/definition';
import { drawCard } from '@/game/island/drawing';
import { EAST, MID, NORTH, WEST, world } from './world';

test('everyone starts with one town and four cards', () => {
  const { players, towns, map } = island.create(island.config.parse({}), 3);
  expect(players.map(({ hand }) => hand.length)).toEqual([4, 4, 4]);
  expect(towns.flatMap(({ owner }) => owner ?? []).sort()).toEqual([0, 1, 2]);
  expect([towns.length, map.regions.length]).toEqual([18, 5]);
});

test('a card is drawn every 5 s, up to a hand of 7', () => {
  const { run, hand } = world({ rivalDrawWait: 30 }, true);
  run(299);
  expect(hand()).toHaveLength(0);
  run(1);
  expect(hand()).toHaveLength(1);
  run(2100);
  expect(hand()).toHaveLength(7);
});

test('a whole region adds one card to each draw, and a part of one adds none', () => {
  const { run, hand, hold } = world({}, true);
  hold(MID, 0);
  hold(NORTH, 0);
  run(300);
  expect(hand()).toHaveLength(2);
});

test('cards run from 1 to 10, and 30 % are above 5', () => {
  const { state } = world({ rivalHighChance: 100 });
  const draw = (seat) => Array.from({ length: 4000 }, () => drawCard(state, state.players[seat]).value);
  const mine = draw(0);
  expect([...new Set(mine)].sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(mine.filter((value) => value > 5).length / 4000).toBeCloseTo(0.3, 1);
  expect(Math.min(...draw(1))).toBe(6);
});

test('cards are placed in the order given, and those that do not fit stay in the hand', () => {
  const { deal, hold, order, town, hand } = world();
  hold(WEST, 0, [1, 1, 1, 1, 1, 1]);
  const [a, b, c] = deal([3, 4, 5]);
  order({ type: 'place', town: WEST, cards: [c, a, b] });
  expect([town(WEST), hand()]).toEqual([[0, [1, 1, 1, 1, 1, 1, 5, 3]], [4]]);
  expect(order({ type: 'place', town: WEST, cards: [b] })).toBe('West is full.');
});

test('a card goes only from your hand to a town of yours that is not under attack', () => {
  const { deal, hold, march, order, run, hand } = world();
  const [card] = deal([3]);
  expect(order({ type: 'place', town: MID, cards: [card] })).toBe('Mid is not yours.');
  expect(order({ type: 'place', town: EAST, cards: [card] })).toBe('East is not yours.');
  expect(order({ type: 'place', town: 29, cards: [card] })).toBe('There is no such town.');
  expect(order({ type: 'place', town: WEST, cards: [card, card] })).toBe('That card is not in your hand.');
  const [, spare] = hold(WEST, 0, [2, 2]);
  march(1, [5], MID, WEST, { along: 23_900 });
  run(1);
  expect(order({ type: 'place', town: WEST, cards: [card] })).toBe('West is under attack.');
  expect(order({ type: 'send', from: WEST, to: MID, cards: [spare] })).toBe('West is under attack.');
  expect(hand()).toEqual([3]);
});

test('the stationed card stays home, and the rest leave in the order selected', () => {
  const { hold, order, town, carriers } = world();
  const [station, a, , c] = hold(WEST, 0, [1, 2, 3, 4]);
  expect(order({ type: 'send', from: WEST, to: MID, cards: [a, station] })).toMatch(
    /stationed card stays home/,
  );
  expect(order({ type: 'send', from: WEST, to: WEST, cards: [a] })).toBe('Send cards to another town.');
  expect(order({ type: 'send', from: WEST, to: MID, cards: [a, a] })).toBe('That card is not in West.');
  order({ type: 'send', from: WEST, to: MID, cards: [c, a] });
  expect([town(WEST), carriers()]).toEqual([[0, [1, 3]], [[0, [4, 2]]]]);
});

test('a player has at most 12 carriers', () => {
  const { hold, march, order } = world();
  const [, card] = hold(WEST, 0, [1, 2]);
  for (let count = 0; count < 12; count++) march(0, [1], WEST, MID);
  expect(order({ type: 'send', from: WEST, to: MID, cards: [card] })).toBe(
    'All 12 of your carriers are on the road.',
  );
});
