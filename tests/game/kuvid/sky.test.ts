import { describe, expect, test } from 'vitest';
import { only, quietWorld, world } from './world';

describe('drops', () => {
  test.each([
    ['easy', 60],
    ['medium', 30],
    ['hard', 15],
  ])(
    'on %s the first comes on the first tick, then one each %i ticks, at any pace',
    (difficulty, interval) => {
      const game = world({ difficulty, pace: 300 });
      game.run(1);
      expect(game.events('spawned')).toHaveLength(1);
      game.run(interval - 1);
      expect(game.events('spawned')).toHaveLength(1);
      game.run(1);
      expect(game.events('spawned')).toHaveLength(2);
    },
  );

  test('they do not stall when one kind runs out, and stop at the configured numbers', () => {
    const game = world({ ...only('Molecules', 9), ...only('Blockers', 0, 1), ...only('Powerups', 0, 0, 2) });
    game.run(11 * 30 + 1);
    const names = () => game.events('spawned').map(({ kind, element }) => `${element} ${kind}`);
    const all = [...Array(9).fill('alpha molecule'), 'beta blocker', 'gamma powerup', 'gamma powerup'];
    expect(names().sort()).toEqual(all);
    game.run(120);
    expect(names()).toHaveLength(12);
  });

  test('every remaining object is equally likely, and x is uniform', () => {
    const changes = { ...only('Molecules', 3), ...only('Blockers'), ...only('Powerups', 1) };
    const states = Array.from({ length: 1000 }, (_, seed) => {
      const game = world(changes, seed);
      game.run(1);
      return game.state;
    });
    const powerups = states.filter((state) => state.powerups.length === 1).length;
    const leftThird = states.filter((state) => [...state.molecules, ...state.powerups][0].x < 405).length;
    expect(Math.abs(powerups - 250)).toBeLessThan(45);
    expect(Math.abs(leftThird - 333)).toBeLessThan(45);
  });

  test('a seed gives the same sky whatever the player does', () => {
    const idle = world({}, 9);
    const busy = world({}, 9);
    for (let tick = 0; tick < 900; tick++) {
      idle.send();
      busy.send({ type: 'switch' }, { type: 'shield', shield: 'theta' }, { type: 'fire' });
    }
    expect(busy.events('spawned')).toEqual(idle.events('spawned'));
    expect(busy.state.skyRandom).toEqual(idle.state.skyRandom);
  });
});

describe.each(['molecule', 'blocker'])('a %s', (kind) => {
  test('of Alpha zig-zags right first, and turns after L along its path, not sideways', () => {
    const game = quietWorld();
    const drop = game.place(kind, 'alpha', 300);
    game.run(60);
    expect([drop.x, drop.y]).toEqual([expect.closeTo(384.8528, 3), expect.closeTo(99.8528, 3)]);
    game.run(60);
    expect([drop.x, drop.y]).toEqual([expect.closeTo(300, 3), expect.closeTo(184.7056, 3)]);
  });

  test.each([
    ['beta', 200],
    ['gamma', 400],
  ])('of %s falls straight to y = %i, then zig-zags', (element, y) => {
    const game = quietWorld();
    const drop = game.place(kind, element, 300, 20);
    game.run((y - 20) / 2);
    expect([drop.x, drop.y]).toEqual([300, y]);
    game.run(10);
    expect([drop.x, drop.y]).toEqual([expect.closeTo(314.142, 2), expect.closeTo(y + 14.142, 2)]);
  });

  test('of Sigma falls straight at L a second', () => {
    const game = quietWorld();
    const drop = game.place(kind, 'sigma', 100);
    game.run(360);
    expect([drop.x, drop.y]).toEqual([100, 735]);
  });

  test('turns early at a wall, and starts a whole new leg', () => {
    const game = quietWorld();
    const drop = game.place(kind, 'alpha', 1185 - 20 / Math.SQRT2);
    game.run(10);
    expect(drop.x).toBeCloseTo(1185);
    game.run(60);
    expect(drop.x).toBeCloseTo(1100.147, 2);
  });
});

test('a powerup falls straight whatever its element, at a speed set by size and pace', () => {
  const game = quietWorld({ unit: 10, pace: 150 });
  const drop = game.place('powerup', 'alpha', 100);
  game.run(60);
  expect([drop.x, drop.y]).toEqual([100, 130]);
});

test('a molecule or powerup that lands is lost at no cost', () => {
  const game = quietWorld();
  game.place('molecule', 'sigma', 500, 781);
  game.place('powerup', 'sigma', 500, 781);
  game.run(1);
  expect(game.state.molecules).toHaveLength(1);
  game.run(1);
  expect(game.state).toMatchObject({ molecules: [], powerups: [], collected: 0, shooter: { health: 100 } });
});
