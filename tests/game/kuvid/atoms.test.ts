import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '@/game/elements/elements';
import { bareAtom } from '@/game/kuvid/isotopes';
import { atomCount } from '@/game/kuvid/stock';
import { only, quietWorld } from './world';

const shield = (name) => ({ type: 'shield', shield: name });
const stock = ({ state }) => ELEMENTS.map((element) => atomCount(state, element));

test.each([
  ['alpha', { 7: 0.74375, 8: 0.85, 9: 0.74375 }],
  ['beta', { 15: 0.86875, 16: 0.9, 17: 0.86875, 18: 0.8375, 21: 0.74375 }],
  ['gamma', { 29: 0.846875, 32: 0.8, 33: 0.815625 }],
  ['sigma', { 63: 0.865625, 64: 0.85, 67: 0.896875 }],
])('%s comes in its isotopes, each with its efficiency', (element, table) => {
  expect(new Set(quietWorld().state.bare[element])).toEqual(new Set(Object.keys(table).map(Number)));
  for (const [neutrons, efficiency] of Object.entries(table)) {
    expect(bareAtom(element, Number(neutrons)).efficiency).toBeCloseTo(efficiency, 12);
  }
});

test('an atom keeps its isotope in stock', () => {
  const game = quietWorld(only('Atoms', 1, 1));
  const { atom } = game.state.load;
  for (let round = 0; round < 10; round++) {
    game.send({ type: 'switch' }, { type: 'switch' });
    expect(game.state.load.atom).toEqual(atom);
  }
});

describe('shields', () => {
  test.each([
    ['alpha', 7, ['eta'], 0.77578125, 0.95],
    ['alpha', 8, ['eta'], 0.8575, 0.95],
    ['gamma', 32, ['lota', 'lota'], 0.838, 0.8649],
    ['sigma', 67, ['zeta'], 0.896875, 0.89],
    ['beta', 16, ['zeta', 'lota', 'eta'], 0.9316, 0.786315],
  ])('%s-%i with %j scores %f at speed %f', (element, neutrons, names, efficiency, speed) => {
    const game = quietWorld();
    const atom = game.hold(element, neutrons);
    game.send(...names.map(shield), { type: 'fire' });
    expect(atom.efficiency).toBeCloseTo(efficiency, 12);
    expect(game.state.shots[0].vy).toBeCloseTo(-2 * speed, 12);
  });

  test('Theta adds 5 to 15 % of what is missing, drawn once', () => {
    const efficiencies = Array.from({ length: 200 }, (_, seed) => {
      const game = quietWorld({}, seed);
      const atom = game.hold('gamma', 32);
      game.send(shield('theta'));
      const drawn = atom.efficiency;
      game.place('molecule', 'gamma', 600, 670);
      game.send({ type: 'fire' });
      expect(game.events('collected')[0].efficiency).toBe(drawn);
      expect(atom.speed).toBe(0.91);
      return drawn;
    });
    expect(Math.min(...efficiencies)).toSatisfy((least) => least >= 0.81 && least < 0.811);
    expect(Math.max(...efficiencies)).toSatisfy((most) => most <= 0.83 && most > 0.829);
  });

  test('a press spends one shield, and nothing at zero stock', () => {
    const game = quietWorld({ lotaShields: 1 });
    const atom = game.hold('gamma', 32);
    game.send(shield('lota'), shield('lota'));
    expect(atom).toMatchObject({ shields: ['lota'], efficiency: expect.closeTo(0.82, 12) });
    expect(game.state.shields).toEqual({ eta: 20, lota: 0, theta: 20, zeta: 20 });
    expect(game.refusals()).toEqual(['No Lota shields left.']);
  });

  test('a press with no atom loaded spends nothing', () => {
    const game = quietWorld();
    game.state.heldPowerups.beta = 1;
    game.send({ type: 'load', element: 'beta' }, shield('eta'));
    expect(game.state.shields.eta).toBe(20);
    expect(game.refusals()).toEqual(['A shield needs an atom on the gun.']);
  });

  test('a switched-out atom keeps its shields, and is loaded next from its element', () => {
    const game = quietWorld(only('Atoms', 0, 0, 50));
    const atom = game.hold('gamma', 32);
    game.send(shield('lota'), { type: 'switch' });
    expect(game.state.load.atom.shields).toEqual([]);
    game.send({ type: 'fire' });
    expect(game.state.load.atom).toEqual({ ...atom, shields: ['lota'], speed: 0.93 });
  });

  test('a shielded atom replaces another only when nothing else is left', () => {
    const game = quietWorld(only('Atoms', 2, 1));
    const shields = () => game.state.load.atom.shields;
    game.send(shield('eta'), { type: 'switch' });
    expect(shields()).toEqual([]);
    game.send(shield('eta'), { type: 'switch' });
    expect(shields()).toEqual([]);
    game.send(shield('lota'), { type: 'switch' });
    expect(shields()).toEqual(['eta']);
  });
});

describe('the blender', () => {
  const convert = (from, to) => ({ type: 'convert', from, to });
  const tens = only('Atoms', 10, 10, 10, 10);

  test.each([
    ['alpha', 'beta', [8, 11, 10, 10]],
    ['alpha', 'gamma', [7, 10, 11, 10]],
    ['alpha', 'sigma', [6, 10, 10, 11]],
    ['beta', 'gamma', [10, 8, 11, 10]],
    ['beta', 'sigma', [10, 7, 10, 11]],
    ['gamma', 'sigma', [10, 10, 8, 11]],
  ])('blends %s into %s, and breaking is the exact reverse', (from, to, after) => {
    const game = quietWorld(tens);
    game.send(convert(from, to));
    expect(stock(game)).toEqual(after);
    game.send(convert(to, from));
    expect(stock(game)).toEqual([10, 10, 10, 10]);
  });

  test('single breaking gives one atom', () => {
    const game = quietWorld({ ...tens, breaking: 'single' });
    game.send(convert('sigma', 'alpha'));
    expect(stock(game)).toEqual([11, 10, 10, 9]);
  });

  test('too few atoms, or equal ranks, change nothing and say why', () => {
    const game = quietWorld(only('Atoms', 3));
    game.send(convert('alpha', 'sigma'), convert('alpha', 'alpha'));
    expect(stock(game)).toEqual([3, 0, 0, 0]);
    expect(game.refusals()).toEqual(['That takes 4 Alpha, and you have 3.', 'Pick two different elements.']);
  });

  test('takes unshielded atoms first and the loaded one last', () => {
    const game = quietWorld(only('Atoms', 0, 3));
    game.send(shield('eta'), { type: 'switch' });
    const loaded = game.state.load.atom;
    game.send(convert('beta', 'alpha'));
    expect([game.state.bare.beta.length, game.state.shielded.beta.length]).toEqual([0, 1]);
    game.send(convert('beta', 'alpha'));
    expect(game.state.load.atom).toBe(loaded);
    game.send(convert('beta', 'alpha'));
    expect(stock(game)).toEqual([6, 0, 0, 0]);
    expect(game.state.load.element).toBe('alpha');
  });

  test('stock stops at 9,999', () => {
    const game = quietWorld(only('Atoms', 0, 0, 0, 5));
    game.state.bare.alpha = Array(9997).fill(8);
    game.send(convert('sigma', 'alpha'), convert('sigma', 'alpha'));
    expect(stock(game)).toEqual([9999, 0, 0, 4]);
  });
});
