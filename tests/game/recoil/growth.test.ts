import { expect, test } from 'vitest';
import { recoil } from '@/game/recoil/definition';

const MACHINES = { northEast: 'machine', southWest: 'machine' };

/** With no enemies. */
function calm(changes = {}, rulesVersion = 3) {
  const state = recoil.create(recoil.config.parse(changes), 1, rulesVersion);
  const events = [];
  const run = (ticks, ...commands) => {
    for (let tick = 0; tick < ticks; tick++) {
      state.spawnsOwed = 0;
      state.haunt.until = state.bossCount = 1e9;
      recoil.step(state, tick ? [] : commands, (event) => events.push(event));
    }
  };
  return { state, run, count: (type) => events.filter((event) => event.type === type).length };
}

test.each([
  [3, 3, false],
  [4, 3, true],
  [99, 2, false],
])('with %i shards under rules %i, a lull offers a refit: %s', (purse, version, isOffered) => {
  const { state, run } = calm({}, version);
  state.purse = purse;
  run(17 * 60);
  expect(state.hasOffer).toBe(false);
  run(1);
  expect(state.hasOffer).toBe(isOffered);
});

test('a refit is paid for once, and the next costs 6 more', () => {
  const { state, run, count } = calm();
  state.purse = 13;
  run(18 * 60);
  run(20 * 60, { type: 'refit', refit: 'fan' }, { type: 'refit', refit: 'fan' });
  expect([state.refits, state.purse, state.hasOffer, count('refused')]).toEqual([['fan'], 9, false, 1]);
});

test('Rapid makes the ship faster, Heavy slower, and Fan doubles the shots', () => {
  const [plain, rapid, heavy, fan] = [
    [],
    ...['rapid', 'heavy', 'fan'].map((each) => Array(4).fill(each)),
  ].map((refits) => {
    const { state, run } = calm(MACHINES);
    state.refits = refits;
    run(45, { type: 'aim', degrees: 90 });
    return { flown: 1440 - state.ship.x, shots: state.shots.length };
  });
  expect([rapid.flown > plain.flown, heavy.flown < plain.flown, fan.shots]).toEqual([
    true,
    true,
    2 * plain.shots,
  ]);
});

test('a whirlpool draws a ship that does not fire into its eye, and lets go of one that fires at it', () => {
  for (const [commands, isHurt] of [
    [[], true],
    [[{ type: 'aim', degrees: 270 }], false],
  ]) {
    const { state, run, count } = calm();
    Object.assign(state.ship, { x: 1200, y: 560 });
    run(150, ...commands);
    expect(count('hurt') > 0).toBe(isHurt);
  }
});

test('the ship coasts further on ice', () => {
  const [ice, open] = [500, 816].map((y) => {
    const { state, run } = calm();
    Object.assign(state.ship, { x: y === 500 ? 1650 : 1400, y, vx: 2 });
    run(60);
    return state.ship.vx;
  });
  expect([ice, open]).toEqual([expect.closeTo(2 * 0.995 ** 60), expect.closeTo(2 * 0.97 ** 60)]);
});
