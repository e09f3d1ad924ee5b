import { describe, expect, test } from 'vitest';
import { BUNCH, countsOf, World } from './world';

const cut = (world, lattice = 0, options = undefined) => world.strike(world.inRow(2, lattice), options);
const bunches = (count, options = undefined) =>
  World.of(
    Array.from({ length: count }, (_, index) => ({
      rows: BUNCH,
      x: 200 + 200 * (index % 3),
      y: 130 + 280 * Math.floor(index / 3),
    })),
    options,
  );

describe('a cut', () => {
  test('takes its own element along bonds, drops the rest, and scores 10 × all × (taken + twice the fallen)', () => {
    expect(cut(World.of([BUNCH]))).toMatchObject({ points: 10 * 7 * (2 + 2 * 5) });
  });

  test('leaves what another anchor holds', () => {
    const world = World.of([['# . #', 'a . . b', 'a . b', 'g g g g']]);
    expect(countsOf(cut(world))).toEqual([2, 0]);
    expect(countsOf(cut(world))).toEqual([2, 4]);
  });

  test('counts double off a wall', () => {
    expect(cut(World.of([BUNCH]), 0, { banks: 1 }).points).toBe(2 * 840);
  });

  test('of three or more raises the multiplier, which a smaller hit keeps and a miss halves', () => {
    const world = bunches(5);
    expect([0, 1, 2].map((index) => cut(world, index).multiplier)).toEqual([1, 2, 3]);
    world.strike(world.inRow(4, 3));
    expect(world.state.multiplier).toBe(4);
    world.shoot('alpha', 80);
    expect(world.state.multiplier).toBe(2);
  });

  test('earns a shield charge for each twenty that fall', () => {
    const world = bunches(4);
    const charges = [0, 1, 2, 3].map((index) => (cut(world, index), world.state.charges.eta));
    expect(charges).toEqual([0, 0, 0, 1]);
  });

  test('by a powerup breaks the anchor, through any molecule', () => {
    expect(countsOf(World.of([BUNCH]).shoot(null)[0])).toEqual([0, 7]);
  });
});

describe('a lattice', () => {
  test('takes in a wrong atom, drops 40, and scores nothing for that atom', () => {
    const world = World.of([BUNCH]);
    expect(world.shoot('alpha')).toEqual([]);
    expect([world.sunk(), world.state.tally.misses]).toEqual([40, 1]);
    const hit = cut(world);
    expect([countsOf(hit), hit.points]).toEqual([[2, 6], 840]);
  });

  test('sinks by the second, and jolts at a shot that makes no good cut', () => {
    expect(
      World.of([BUNCH], { board: { sink: 10 } })
        .wait(30)
        .sunk(),
    ).toBe(20);
    const world = World.of([BUNCH, { rows: BUNCH, x: 600 }], { board: { jolt: 25 } });
    cut(world, 1);
    expect(world.sunk()).toBe(0);
    world.strike(world.inRow(4));
    expect(world.sunk()).toBe(25);
  });

  test('is felt before it reaches the line, where it loses a level', () => {
    const world = World.of([BUNCH], { board: { sink: 60 } }).until(({ ending }) => ending);
    expect(world.seen('looming').length).toBeGreaterThan(1);
    // Its lowest row starts four rows under its anchor.
    expect(world.state).toMatchObject({ ending: 'failed', tick: Math.ceil(810 - 130 - 4 * 43.3) });
  });

  test.each([
    ['slide', 100, [475, 130 + 2 * 43.3]],
    ['swing', 90, [375 - 2 * 43.3, 130]],
    ['turn', -1, [375 + 2 * 43.3, 130]],
  ])('that is to %s by %i is at %j after a quarter of its time', (kind, reach, [x, y]) => {
    const world = World.of([{ rows: BUNCH, motion: { kind, reach, seconds: 4 } }]).do();
    expect(world.inRow(2)).toMatchObject({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
  });
});

describe('a strain', () => {
  test('inert stops every atom but a wild one, and falls', () => {
    const world = World.of([['#', 'a .', 'a', 'o o', 'o o o']]);
    expect(world.strike(world.inRow(4), { element: 'alpha' })).toBeUndefined();
    expect(world.strike(world.inRow(4), { element: 'alpha', isWild: true }).caught[0].strain).toBe('inert');
  });

  test('wild links groups of the element that is hit', () => {
    const world = World.of([['#', 'g .', 'a', '* .', 'a b .']]);
    expect(countsOf(world.strike(world.inRow(4)))).toEqual([3, 1]);
  });

  test('volatile takes all within 90, and sets off its like', () => {
    const world = World.of([['#', 'o .', 'o', 'o .', 'b!', 'o .', 'a!']]);
    // Rows are 43.3 apart, so each burst reaches two rows up.
    expect(countsOf(world.strike(world.inRow(6)))).toEqual([5, 0]);
  });

  test('armoured takes two hits', () => {
    const world = World.of([['#', 'a+.', 'a+', 'b g', 'b g b']]);
    expect([cut(world), cut(world)].map(countsOf)).toEqual([
      [0, 0],
      [2, 5],
    ]);
  });

  test('mutating goes through the board’s elements, one each two seconds', () => {
    const world = World.of([['#', 'a?.', 'b']]);
    expect([1, 2, 3, 4].map(() => world.inRow(1).element + (world.wait(120), ''))).toEqual([
      'alpha',
      'beta',
      'sigma',
      'alpha',
    ]);
  });

  test('spreading grows one molecule after each shot', () => {
    const world = World.of([{ rows: ['#', 'a .', 'b~'], x: 600 }]).wait(300);
    const count = () => world.state.molecules.filter(({ element }) => element === 'beta').length;
    expect([count(), (world.shoot('alpha'), count()), (world.shoot('alpha'), count())]).toEqual([1, 2, 3]);
  });

  test('a captive that is cut loose wins the board', () => {
    const world = World.of([['#', 'a .', 'a', '@ .']]);
    expect(cut(world).isLast).toBe(true);
    expect(world.until(({ ending }) => ending).state.ending).toBe('won');
  });
});

describe('a board’s end', () => {
  test('is paid at ×8 and as all fallen, brings down what no atom could take, and pays 50 for each second under 60', () => {
    const world = World.of([BUNCH, { rows: ['#', 'o o'], x: 600 }], { isEndless: false });
    expect(cut(world)).toMatchObject({ isLast: true, points: 8 * 10 * 9 * (2 * 9) });
    expect(world.seen('waveCleared')).toMatchObject([{ points: 50 * 59 }]);
  });

  test('pays a shot that takes the last lattice in two hits as one catch', () => {
    const world = World.of([[...BUNCH, 'o o', 'a', 'b g']], { isEndless: false });
    world.shoot('alpha', 0, { shields: ['eta'] });
    const first = 10 * 3 * (1 + 2 * 2);
    expect(world.seen('hit').map(({ points }) => points)).toEqual([first, 8 * 10 * 12 * (2 * 12) - first]);
  });

  test('pays a shot that takes two lattices as two catches', () => {
    const stacked = [130, 500].map((y) => ({ rows: BUNCH, y }));
    const world = World.of(stacked, { isEndless: false });
    world.shoot('alpha', 0, { shields: ['eta'] });
    expect(world.seen('hit').map(({ points }) => points)).toEqual([840, 8 * 10 * 7 * (2 * 7)]);
  });

  test('pays for loose molecules that it sweeps up as the bonus would, and no more', () => {
    const world = World.of([[...BUNCH, 'g g b b', 'b b g']], { isEndless: false, upgrades: ['avalanche'] });
    world.molecule('beta', 60, 300).molecule('beta', 690, 300);
    expect(cut(world).points).toBe(8 * 10 * 14 * (2 * 14) + 2 * 160);
  });

  test('in a puzzle pays 2,000 for each shot left, and with none left it is lost', () => {
    const won = World.of([BUNCH], { isEndless: false, shots: 3 });
    won.shoot(null);
    expect(won.seen('waveCleared')).toMatchObject([{ points: 4000 }]);
    const lost = World.of([BUNCH], { shots: 1 });
    lost.shoot('alpha', 30);
    expect(lost.state.ending).toBe('failed');
  });
});
