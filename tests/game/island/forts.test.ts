import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesOf } from '@/game/engine/versions';
import { island } from '@/game/island/definition';
import { bestAttack, forecast } from '@/game/island/forecast';
import { CROSS, EAST, MID, NORTH, SOUTH, WEST, world } from './world';

const cardsOf = (values) => values.map((value, id) => ({ id, value }));

function attack(attackers, garrison, { isFort = true, owner = null, combat = 'classic' } = {}) {
  const game = world({ combat });
  game.hold(MID, owner, garrison);
  game.state.towns[MID].isFort = isFort;
  game.march(0, attackers, WEST, MID, { along: 23_900 });
  game.run(36 * 17);
  return game;
}

test('a fort’s card loses 1 for each that it beats, so the order decides; one that holds out is made whole', () => {
  // The 4 fights first, and the stationed 6 last.
  expect(attack([5, 1, 7], [6, 4]).town(MID)).toEqual([0, [4]]);
  expect(attack([7, 1, 3], [6, 4]).town(MID)).toEqual([null, [6, 4]]);
});

test('a forecast is what the fight then does', () => {
  const pile = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(
      pile,
      pile,
      fc.boolean(),
      fc.constantFrom('classic', 'attrition'),
      (ours, theirs, isFort, combat) => {
        const { attackers } = forecast(combat, cardsOf(ours), { cards: cardsOf(theirs), isFort });
        const [owner, left] = attack(ours, theirs, { isFort, owner: 1, combat }).town(MID);
        expect(owner === 0 ? left.length : 0).toBe(attackers);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('the best order meets each defender with the lowest card that beats it', () => {
  const { order, attackers } = bestAttack('classic', cardsOf([9, 1, 5]), {
    cards: cardsOf([8, 4]),
    isFort: false,
  });
  expect([order.map(({ value }) => value), attackers]).toEqual([[5, 9, 1], 2]);
});

test('the first rules have no forts, and refuse a map with one', () => {
  const first = rulesOf(island, 1);
  const map = `${CROSS.replace('v1', 'v2').replace('mid.44.50.1', 'mid.44.50.1.0.5')}-0`;
  expect(
    first.create(first.config.parse({}), 1).towns.filter(({ isFort, cards }) => isFort || cards.length),
  ).toEqual([]);
  expect(first.config.safeParse({ map }).error.issues[0].message).toMatch(/no forts/);
  expect(island.create(island.config.parse({ map }), 1).towns[MID]).toMatchObject({
    isFort: true,
    owner: null,
  });
});

function front() {
  const game = world({ rivalDrawWait: 30 }, true);
  for (const town of [WEST, NORTH, SOUTH]) game.hold(town, 0, [10, 10, 10]);
  return game;
}

test('the computer defends a town that would fall, with no more cards than it needs', () => {
  const { hold, deal, march, run, town, hand } = front();
  hold(MID, 1, [1]);
  deal([2, 9, 1], 1);
  march(0, [5], WEST, MID);
  run(120);
  expect([town(MID), hand(1)]).toEqual([
    [1, [1, 9]],
    [2, 1],
  ]);
});

test('it strikes back with few cards in their best order', () => {
  const { hold, run, carriers, state } = front();
  hold(EAST, 1, [1, 9, 5]);
  hold(MID, 0, [8, 4]);
  state.towns[MID].takenFrom = 1;
  run(240);
  expect(carriers()).toEqual([[1, [5, 9]]]);
});

test('it gathers cards from behind the lines', () => {
  const { hold, run, state } = front();
  hold(EAST, 1, [1, 2, 3]);
  hold(MID, 1, [1]);
  run(240);
  expect(state.carriers).toMatchObject([{ owner: 1, target: MID, cards: [{ value: 3 }, { value: 2 }] }]);
});

test('at a table each person orders their own seat, no computer plays it, and no one may order a computer’s', () => {
  const { config, seatCount } = island.table.seat(island.config.parse({ map: CROSS }), 2, ['hard']);
  expect([seatCount, config]).toMatchObject([3, { people: 2, rivals: 2, rivalDrawWait: 4 }]);
  const { state, order, run, town } = world({ ...config, startCards: 4 }, true);
  const place = (seat, at) =>
    order(
      island.table.asSeat(
        { type: 'place', town: at, seat: 3, cards: [state.players[seat].hand[0].id] },
        seat,
      ),
    );
  expect(place(2, NORTH)).toBe('A computer plays that seat.');
  run(200);
  expect([town(EAST)[1].length, town(NORTH)[1].length > 0]).toEqual([0, true]);
  expect([place(1, EAST), place(0, EAST)]).toEqual([undefined, 'East is not yours.']);
  expect(town(EAST)[1]).toHaveLength(1);
});
