import { describe, expect, test } from 'vitest';
import { BUNCH, countsOf, World } from './world';

/** A stem with an inert wall under it. */
const WALLED = ['#', 'a .', 'a', 'o o', 'o o o', 'o o o o'];
const shielded = (lattices, shield, degrees = 0) =>
  [[], [shield]].map((shields) => World.of(lattices).shoot('alpha', degrees, { shields }).map(countsOf));

describe('a shield', () => {
  test('Eta flies through a wall', () => {
    expect(shielded([WALLED], 'eta')).toEqual([[], [[2, 9]]]);
  });

  test('Lota flies past a wall, and turns into the stem', () => {
    expect(shielded([WALLED], 'lota', -14)).toEqual([[], [[2, 9]]]);
  });

  test('Theta’s outer atoms leave 9° aside, and match any element', () => {
    const aside = Math.round((868 - 216) * Math.tan(Math.PI / 20));
    const pair = [-1, 1].map((side) => ({ x: 375 + side * aside, rows: ['#', 'b .', 'b'] }));
    expect(shielded(pair, 'theta')).toEqual([
      [],
      [
        [2, 0],
        [2, 0],
      ],
    ]);
  });

  test('Zeta arcs from what it hits to the molecule that holds the most', () => {
    const [bare, [[taken, fallen]]] = shielded([['#', 'g .', 'g', 'b b', 'o a o']], 'zeta');
    expect([bare, taken + fallen]).toEqual([[[1, 0]], 7]);
  });
});

describe('a gun', () => {
  const banksOf = (gun, degrees) => {
    const world = World.of([], { gun });
    world.shoot('alpha', degrees);
    return world.seen('banked').length;
  };

  test.each([
    ['cannon', 2, 0],
    ['lance', 0, 0],
    ['skipper', 3, 1],
  ])('the %s banks %i times between the walls, and %i off the ceiling', (gun, walls, ceiling) => {
    expect([banksOf(gun, 80), banksOf(gun, 0)]).toEqual([walls, ceiling]);
  });

  test('the Lance bores through one molecule, but not two', () => {
    const shoot = (gun, rows) => countsOf(World.of([rows], { gun }).shoot('alpha')[0]);
    const thin = ['#', 'a .', 'a', 'o o'];
    expect([shoot('cannon', thin), shoot('lance', thin), shoot('lance', WALLED)]).toEqual([
      'no hit',
      [2, 2],
      'no hit',
    ]);
  });
});

test('atoms are those that a level sets, and then drawn from what lies open in the sky', () => {
  const world = World.of([{ rows: BUNCH, x: 600 }], { atoms: 'gb', isEndless: false });
  const fired = Array.from({ length: 20 }, () => {
    const { element } = world.state.loaded;
    world.do({ type: 'fire' }).wait(70);
    return element;
  });
  expect(fired.slice(0, 2)).toEqual(['gamma', 'beta']);
  expect(new Set(fired)).toEqual(new Set(['alpha', 'beta', 'gamma']));
});

test('a wild atom takes any element with a burst, and does not fill the blender again', () => {
  const world = World.of([BUNCH], { hasFullBlender: true }).do({ type: 'blend' }, { type: 'fire' }).wait(40);
  expect(world.seen('hit')[0].caught.length).toBeGreaterThan(2);
  expect(world.state.blender).toBe(0);
});
