import { describe, expect, test } from 'vitest';
import { World } from './world';

describe('the gun', () => {
  test('points at once, within 80°', () => {
    const world = new World();
    expect(world.do({ type: 'aim', degrees: -37 }).state.shooter.aim).toBe(-37);
    expect(world.do({ type: 'aim', degrees: 90 }).state.shooter.aim).toBe(80);
  });

  test('a shot crosses the field in about 0.6 s, and the shooter in about 1.5 s', () => {
    const world = new World();
    world.shoot('alpha');
    expect(world.state.tick / 60).toBeCloseTo(0.6, 1);
    world.do({ type: 'move', direction: -1 }).wait(60);
    const { tick } = world.state;
    world.do({ type: 'move', direction: 1 }).until(({ shooter }) => shooter.x === 750 - 42);
    expect((world.state.tick - tick) / 60).toBeCloseTo(1.5, 1);
  });

  test('a shot banks twice at most', () => {
    const world = new World();
    world.shoot('alpha', 80);
    expect(world.seen('banked').map(({ x }) => x)).toEqual([750, 0]);
  });

  test('it reloads for 0.3 s, and for 0.4 s after a miss', () => {
    const world = new World().do({ type: 'fire' }).wait(16).do({ type: 'fire' }).do({ type: 'fire' });
    expect([world.seen('fired').length, world.seen('refused').length]).toEqual([2, 1]);
    world.until(({ tally }) => tally.misses === 2);
    expect(world.state.shooter.readyAt - (world.state.tick - 1)).toBe(24);
  });
});

describe('atoms', () => {
  test('swapping changes the loaded atom for the next, and keeps shields with their atom', () => {
    const world = new World();
    world.state.charges.eta = 1;
    const { loaded, next } = world.do({ type: 'shield', shield: 'eta' }, { type: 'switch' }).state;
    expect([loaded.element, loaded.shields, next.element, next.shields]).toEqual([
      'beta',
      [],
      'alpha',
      ['eta'],
    ]);
  });

  test('both are drawn from the elements in the sky', () => {
    const world = new World();
    world.molecule('sigma', 100, 300);
    for (let shot = 0; shot < 5; shot++) {
      const { loaded, next } = world.wait(60).state;
      expect([loaded.element, next.element]).toEqual(['sigma', 'sigma']);
      world.do({ type: 'fire' });
    }
  });

  test.each(['molecule', 'blocker'])('a %s in the way stops an atom, which is a miss', (kind) => {
    const world = new World();
    world.molecule('alpha', 375, 300);
    if (kind === 'molecule') world.molecule('beta', 375, 500);
    else world.drop('blocker', 375, 500);
    expect(world.shoot('alpha')).toEqual([]);
    expect([world.seen('stopped').length, world.state.tally.misses]).toEqual([1, 1]);
  });
});

describe('the chain', () => {
  test('each hit raises the multiplier to ×8, and a miss halves it', () => {
    const world = new World();
    expect(world.catch(10)).toEqual([10, 20, 30, 40, 50, 60, 70, 80, 80, 80]);
    const after = [1, 2, 3, 4].map(() => (world.shoot('alpha'), world.state.multiplier));
    expect(after).toEqual([4, 2, 1, 1]);
    expect(world.state.score).toBe(520);
  });

  test('a banked hit counts double', () => {
    expect(new World().bank()).toMatchObject([{ points: 20, isBanked: true }]);
  });
});

describe('clusters', () => {
  test('a hit runs through its own element, scores by the square, and the rest break apart', () => {
    const world = new World().cluster('rod', ['alpha', 'beta']);
    const before = world.state.molecules.slice(3).map(({ x }) => x);
    expect(world.shoot('alpha')).toMatchObject([{ points: 10 * 3 * 3 }]);
    const left = world.wait(200).state.molecules;
    expect(left.map(({ element, bonds }) => [element, bonds.length])).toEqual([
      ['beta', 1],
      ['beta', 1],
    ]);
    for (const [index, { x }] of left.entries()) expect(x).toBeCloseTo(before[index] + 45, 1);
  });

  test('molecules that are near but not bonded are not taken', () => {
    const world = new World();
    for (const x of [315, 375, 435]) world.molecule('alpha', x, 400);
    expect(world.shoot('alpha')[0].caught).toHaveLength(1);
  });
});

describe('shields', () => {
  test('from ×3, every five hits earn a charge, for each shield in turn', () => {
    const world = new World();
    world.catch(6);
    expect(world.state.charges).toEqual({ eta: 0, lota: 0, theta: 0, zeta: 0 });
    world.catch(6);
    expect(world.state.charges).toEqual({ eta: 1, lota: 1, theta: 0, zeta: 0 });
  });

  test('one needs a charge, and goes on an atom once', () => {
    const world = new World();
    const eta = { type: 'shield', shield: 'eta' };
    expect(world.do(eta).seen('refused')).toHaveLength(1);
    world.state.charges.eta = 3;
    expect(world.do(eta, eta).state.charges.eta).toBe(2);
  });

  test('Eta pierces', () => {
    const world = new World();
    for (const [element, y] of [
      ['beta', 700],
      ['alpha', 500],
      ['alpha', 200],
    ])
      world.molecule(element, 375, y);
    world.drop('blocker', 375, 350);
    expect(world.shoot('alpha', 0, { shields: ['eta'] })).toHaveLength(2);
    expect([world.state.molecules.length, world.state.blockers.length]).toEqual([1, 1]);
  });

  test('Lota homes', () => {
    const world = new World();
    world.molecule('alpha', 475, 300);
    expect(world.shoot('alpha')).toHaveLength(0);
    expect(world.shoot('alpha', 0, { shields: ['lota'] })).toHaveLength(1);
  });

  test('Theta splits in three, 9° apart; the outer two match anything, and one hit makes it no miss', () => {
    const world = new World();
    const aside = 500 * Math.tan((9 * Math.PI) / 180);
    for (const side of [-1, 1]) world.molecule('gamma', 375 + side * aside, 868 - 500);
    expect(world.shoot('alpha', 0, { shields: ['theta'] })).toHaveLength(2);
    expect(world.state.tally.misses).toBe(0);
  });

  test('Zeta arcs to two neighbours of any element', () => {
    const world = new World();
    for (const [index, element] of ['alpha', 'beta', 'gamma', 'sigma'].entries())
      world.molecule(element, 375, 700 - 150 * index);
    expect(world.shoot('alpha', 0, { shields: ['zeta'] })).toMatchObject([{ points: 90 }]);
    expect(world.state.molecules).toMatchObject([{ element: 'sigma' }]);
  });

  test('they stack', () => {
    const world = new World();
    for (const [element, x, y] of [
      ['beta', 375, 800],
      ['alpha', 375, 400],
      ['gamma', 475, 400],
    ])
      world.molecule(element, x, y);
    expect(world.shoot('alpha', 0, { shields: ['eta', 'zeta'] })[0].caught).toHaveLength(2);
  });
});

describe('powerups and blockers', () => {
  test('a powerup is caught by standing under it', () => {
    const world = new World();
    for (const x of [375 + 60, 375 - 70]) world.drop('powerup', x, 800, 3);
    expect(world.wait(60).state).toMatchObject({ heldPowerups: 1, powerups: [] });
  });

  test('it is loaded in front of the atom, which is kept', () => {
    const world = new World();
    expect(world.do({ type: 'load' }).seen('refused')).toHaveLength(1);
    world.state.heldPowerups = 1;
    world.do({ type: 'load' }, { type: 'fire' });
    expect(world.state).toMatchObject({
      heldPowerups: 0,
      loaded: { element: 'alpha' },
      shots: [{ atom: null }],
    });
  });

  test('it passes molecules, and destroys a blocker with those close to it', () => {
    const world = new World();
    world.drop('blocker', 375, 300);
    for (const [x, y] of [
      [375, 600],
      [475, 300],
    ])
      world.molecule('beta', x, y);
    expect(world.shoot(null)).toMatchObject([{ target: 'blocker', points: 50 + 10 }]);
    expect(world.state).toMatchObject({ blockers: [], molecules: [{ y: 600 }] });
  });
});

test('sixteen catches fill the blender, whose wild atom takes a whole cluster', () => {
  const world = new World();
  world.catch(15);
  expect(world.do({ type: 'blend' }).seen('refused')).toHaveLength(1);
  world.catch(1);
  world.cluster('rod', ['gamma', 'sigma']).wait(20).do({ type: 'blend' }, { type: 'fire' }).wait(40);
  expect(world.seen('hit').at(-1).points).toBe(10 * 5 * 5 * 8);
  expect(world.state.blender).toBe(0);
});
