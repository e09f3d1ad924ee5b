import { describe, expect, test } from 'vitest';
import { atomCount, powerupCount } from '@/game/kuvid/stock';
import { only, quietWorld } from './world';

describe('a blocker’s field', () => {
  test.each([
    ['sigma', 659, 0],
    ['sigma', 661, 1],
    ['gamma', 600, 1],
  ])('meets a %s atom from x = %i, and leaves %i', (element, x, left) => {
    const game = quietWorld();
    game.hold(element, 32);
    game.place('blocker', 'sigma', x, 400);
    game.send({ type: 'fire' });
    game.run(100);
    expect([game.state.shots.length, game.state.blockers.length]).toEqual([left, 1]);
  });

  test('destroys a molecule of its element with no atom near', () => {
    const game = quietWorld();
    game.place('blocker', 'sigma', 300, 100);
    game.place('molecule', 'sigma', 360, 100);
    const spared = [game.place('molecule', 'sigma', 239, 100), game.place('molecule', 'beta', 300, 100)];
    game.run(1);
    expect(game.state.molecules).toEqual(spared);
  });
});

describe('a blast', () => {
  test.each([
    [660, 16],
    [800, 1200 / 205],
    [836, 0],
  ])('on the ground at x = %i costs %f health', (x, damage) => {
    const game = quietWorld();
    game.place('blocker', 'sigma', x, 783);
    game.run(1);
    expect(game.events('exploded')).toMatchObject([{ damage }]);
    expect(game.state).toMatchObject({ blockers: [], shooter: { health: 100 - damage } });
  });

  test('comes when a blocker touches the shooter', () => {
    const game = quietWorld();
    game.place('blocker', 'sigma', 600, 661);
    game.run(1);
    expect(game.state.shooter.health).toBe(100);
    game.run(1);
    expect(game.state.shooter.health).toBe(84);
  });

  test('counts as at least 0.25 L away, and health stops at 0', () => {
    const game = quietWorld();
    for (const health of [60, 20, 0]) {
      game.place('blocker', 'sigma', 600, 738);
      game.run(1);
      expect(game.state.shooter.health).toBe(health);
    }
    expect(game.state.ending).toBe('health');
  });

  test('destroys molecules and atoms of any element within 2 L, but no powerup', () => {
    const game = quietWorld();
    game.hold('alpha', 8);
    game.place('blocker', 'sigma', 700, 783);
    game.place('molecule', 'gamma', 700, 546);
    game.place('powerup', 'beta', 700, 600);
    const far = game.place('molecule', 'sigma', 700, 542);
    game.send({ type: 'fire' });
    expect(game.state).toMatchObject({ molecules: [far], shots: [], powerups: [{ element: 'beta' }] });
  });
});

describe('a powerup', () => {
  const holding = (element) => {
    const game = quietWorld(only('Atoms', 3));
    game.place('powerup', element, 644, 663);
    game.place('powerup', element, 646, 663);
    game.run(1);
    return game;
  };

  test('is caught by being where it falls', () => {
    expect(holding('beta').state.heldPowerups).toEqual({ alpha: 0, beta: 1, gamma: 0, sigma: 0 });
  });

  test('takes the atom’s place on the gun, and goes back on a switch', () => {
    const { state, send } = holding('beta');
    send({ type: 'load', element: 'beta' });
    expect(state.load).toEqual({ element: 'beta', atom: null });
    expect([atomCount(state, 'alpha'), powerupCount(state, 'beta')]).toEqual([3, 1]);
    send({ type: 'switch' });
    expect(state.load.atom.element).toBe('alpha');
    expect([atomCount(state, 'alpha'), powerupCount(state, 'beta')]).toEqual([3, 1]);
  });

  test('cannot be loaded before it is caught', () => {
    const game = holding('beta');
    game.send({ type: 'load', element: 'gamma' });
    expect(game.refusals()).toEqual(['No Gamma powerup yet: stand under one to catch it.']);
  });

  test.each([
    ['sigma', 0],
    ['beta', 1],
  ])('of %s leaves %i Sigma blockers, with no blast, and collects nothing', (element, left) => {
    const game = holding(element);
    game.place('blocker', 'sigma', 655, 300);
    game.place('molecule', element, 600, 650);
    game.send({ type: 'load', element }, { type: 'fire' });
    game.run(110);
    expect([game.state.blockers.length, game.state.shots.length]).toEqual([left, left]);
    expect([...game.events('exploded'), ...game.events('collected')]).toEqual([]);
    expect(powerupCount(game.state, element)).toBe(0);
  });
});
