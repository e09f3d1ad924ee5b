import { describe, expect, test } from 'vitest';
import { atomCount } from '@/game/kuvid/stock';
import { only, quietWorld } from './world';

const fire = { type: 'fire' };

describe('the shooter', () => {
  test('moves at L a second until told otherwise, and stops at the walls', () => {
    const game = quietWorld();
    game.send({ type: 'move', direction: 1 });
    game.run(59);
    game.send({ type: 'move', direction: 0 });
    expect(game.state.shooter.x).toBe(720);
    game.send({ type: 'move', direction: -1 });
    game.run(400);
    expect(game.state.shooter.x).toBe(30);
  });

  test('aims in steps of 10° over 180°, and the barrel follows at 90° a second', () => {
    const game = quietWorld();
    game.send({ type: 'turn', steps: 3 });
    game.run(9);
    expect(game.state.shooter).toMatchObject({ aim: 30, barrel: 15 });
    game.run(30);
    expect(game.state.shooter.barrel).toBe(30);
    game.send({ type: 'turn', steps: -18 }, { type: 'turn', steps: -1 });
    expect(game.state.shooter.aim).toBe(-90);
    expect(game.refusals()).toEqual(['The gun turns no further.']);
  });

  test('fires along the barrel as it then points', () => {
    const game = quietWorld();
    game.send({ type: 'turn', steps: 9 });
    game.run(19);
    game.send(fire);
    expect(game.state.shots[0]).toMatchObject({
      vx: expect.closeTo(1, 9),
      vy: expect.closeTo(-1.7320508, 6),
    });
  });

  test('fires at most every 0.1 s', () => {
    const game = quietWorld();
    for (let tick = 0; tick < 13; tick++) game.send(fire);
    expect(game.events('fired')).toHaveLength(3);
  });

  test('counts the loaded atom as stock until it is fired', () => {
    const game = quietWorld(only('Atoms', 0, 5));
    expect(atomCount(game.state, 'beta')).toBe(5);
    game.send(fire);
    expect(atomCount(game.state, 'beta')).toBe(4);
    expect(game.state.load.element).toBe('beta');
  });

  test('draws each atom in stock with the same chance', () => {
    const loads = Array.from({ length: 1000 }, (_, seed) => quietWorld(only('Atoms', 9, 1), seed).state.load);
    expect(Math.abs(loads.filter(({ element }) => element === 'beta').length - 100)).toBeLessThan(30);
  });

  test('switches to another element while there is one', () => {
    const game = quietWorld(only('Atoms', 50, 0, 1));
    for (let turn = 0; turn < 10; turn++) {
      const before = game.state.load.element;
      game.send({ type: 'switch' });
      expect(game.state.load.element).toBe(before === 'alpha' ? 'gamma' : 'alpha');
    }
  });

  test('keeps its last atom when told to switch, and does not hang', () => {
    const game = quietWorld(only('Atoms', 1));
    game.send({ type: 'switch' }, fire, { type: 'switch' }, fire);
    expect(game.events('fired')).toHaveLength(1);
    expect(game.refusals()).toEqual([
      'There is no other atom to switch to.',
      'There is no other atom to switch to.',
      'The gun is empty.',
    ]);
  });
});

describe('a shot', () => {
  const shoot = (degrees, x = 600) => {
    const game = quietWorld();
    game.state.shooter.x = x;
    game.aim(degrees);
    game.hold('sigma', 64);
    game.send(fire);
    return { ...game, shot: game.state.shots[0] };
  };

  test('flies at L a second from the muzzle', () => {
    const { shot, run } = shoot(0);
    run(59);
    expect([shot.x, shot.y]).toEqual([600, 560]);
  });

  test('turns by 90° when it meets a wall at 45°', () => {
    const { shot, run } = shoot(45, 1100);
    run(60);
    expect(shot).toMatchObject({
      vx: expect.closeTo(-1.41421, 4),
      vy: expect.closeTo(-1.41421, 4),
      bounces: 1,
    });
  });

  test('reflects as off a mirror at other angles', () => {
    const { shot, run } = shoot(-30, 66);
    run(59);
    expect(shot).toMatchObject({ x: expect.closeTo(36, 6), vx: expect.closeTo(1, 9) });
  });

  test('comes back from the top, and is lost at the ground', () => {
    const { shot, run, state } = shoot(0);
    run(346);
    expect([shot.y, shot.vy]).toEqual([26, 2]);
    run(383);
    expect(state.shots).toHaveLength(1);
    run(1);
    expect(state.shots).toHaveLength(0);
  });

  test('is lost on its fourth border hit', () => {
    const { run, state } = shoot(90);
    run(267 + 3 * 594 - 2);
    expect(state.shots[0].bounces).toBe(3);
    run(2);
    expect(state.shots).toHaveLength(0);
  });

  test('collects a molecule of its element when it touches the bounding box', () => {
    for (const [x, catches] of [
      [620.9, 1],
      [621.1, 0],
    ]) {
      const game = shoot(0);
      game.place('molecule', 'sigma', x, 500);
      game.run(90);
      expect(game.state.catches.sigma).toBe(catches);
      expect(game.state.collected).toBe(catches * 0.85);
      expect([game.state.shots.length, game.state.molecules.length]).toEqual([1 - catches, 1 - catches]);
    }
  });

  test('collects one molecule only, and passes through other elements', () => {
    const game = shoot(0);
    game.place('molecule', 'alpha', 600, 660);
    game.place('molecule', 'sigma', 600, 500);
    game.place('molecule', 'sigma', 600, 500);
    game.run(50);
    expect(game.events('collected')).toMatchObject([{ element: 'sigma', efficiency: 0.85 }]);
    expect(game.state.molecules.map(({ element }) => element)).toEqual(['alpha', 'sigma']);
  });
});
