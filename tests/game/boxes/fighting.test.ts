import { describe, expect, test } from 'vitest';
import { statisticsOf } from '@/game/boxes/statistics';
import { buy, duel, point, world } from './world';

/** A target that stands still and never strikes back. */
const dummy = (box) => Object.assign(box, { arrivesAt: 1e9 });

describe('boxes', () => {
  test.each([
    ['regular', 55],
    ['armored', 22],
    ['ranged', 35],
    ['wall', 0],
  ])('%s walks %i px a second', (kind, speed) => {
    const { put, wait } = world();
    const box = put(0, kind, 100, 300);
    put(1, 'wall', 1100, 300);
    wait(1);
    const before = box.x;
    wait(1);
    expect(box.x - before).toBeCloseTo(speed);
  });

  test('a box goes for the nearest enemy, whoever’s it is, and never a friend', () => {
    const { put, wait } = world();
    const box = put(0, 'regular', 600, 300);
    const [friend, , near] = [put(0, 'wall', 600, 330), put(1, 'wall', 800, 300), put(3, 'wall', 450, 300)];
    wait(4);
    expect([box.target, friend.health]).toEqual([near.id, 600]);
    expect(near.health).toBeLessThan(600);
  });

  test.each([
    ['regular', 'regular', 20, 2],
    ['regular', 'armored', 3, 2],
    ['regular', 'wall', 10, 2],
    ['armored', 'regular', 70, 2],
    ['armored', 'armored', 21, 2],
    ['ranged', 'regular', 16, 2],
    ['ranged', 'armored', 36, 2],
    ['wall', 'regular', 0, 2],
    ['regular', 'armored', 6, 1],
    ['armored', 'regular', 35, 1],
    ['ranged', 'regular', 32, 1],
    ['ranged', 'armored', 18, 1],
  ])('%s hits %s for %i, once a second, in version %i', (kind, targetKind, damage, version) => {
    const { put, wait } = world({}, 1, version);
    put(0, kind, 300, 300);
    const target = dummy(put(1, targetKind, 315, 300));
    const full = target.health;
    wait(0.9);
    expect(full - target.health).toBe(damage);
    wait(3);
    expect(full - target.health).toBe(4 * damage);
  });

  test.each([
    ['regular', 10, 5.5],
    ['ranged', 280, 3.5],
  ])('%s stops once within %i px, edge to edge', (kind, range, stride) => {
    const { put, wait } = world();
    const box = put(0, kind, 600 - range - 100, 300);
    put(1, 'wall', 600, 300);
    wait(4);
    expect(580 - box.x).toBeLessThanOrEqual(range);
    expect(580 - box.x).toBeGreaterThan(range - stride);
  });

  test('a blow knocks a box back 5 px, unless it has armour', () => {
    const { put, wait } = world();
    for (const y of [100, 500]) put(0, 'regular', 300, y);
    const light = dummy(put(1, 'regular', 315, 100));
    const heavy = dummy(put(1, 'armored', 315, 500));
    wait(0.9);
    expect([light.x, heavy.x]).toEqual([320, 315]);
  });

  test('boxes on one spot spread out', () => {
    const { state, put, wait } = world();
    for (let count = 0; count < 20; count++) put(0, 'regular', 600, 300);
    wait(3);
    const gaps = state.boxes.flatMap((a, at) =>
      state.boxes.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(10);
  });

  test('a heap of 250 spreads out too', () => {
    const { state, put, wait } = world();
    for (let count = 0; count < 250; count++) put(0, 'regular', 600, 300);
    wait(10);
    const gaps = state.boxes.flatMap((a, at) =>
      state.boxes.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(10);
  });

  test('all of an army of 250 turn to a nearer enemy within 1.6 s, and from a dead one within 0.4 s', () => {
    const { state, put, wait } = world();
    const army = Array.from({ length: 250 }, (_, at) =>
      put(0, 'armored', 400 + 14 * (at % 16), 200 + 14 * (at >> 4)),
    );
    const targets = () => [...new Set(army.map(({ target }) => target))];
    const far = put(1, 'wall', 1185, 15);
    wait(0.4);
    expect(targets()).toEqual([far.id]);
    const near = put(1, 'wall', 300, 300);
    wait(1.6);
    expect(targets()).toEqual([near.id]);
    state.boxes = state.boxes.filter((box) => box !== near);
    wait(0.4);
    expect(targets()).toEqual([far.id]);
  });

  test('a wall keeps enemies out, and lets its own side through', () => {
    const { put, wait } = world();
    const wall = put(0, 'wall', 300, 300);
    const friend = dummy(put(0, 'regular', 290, 300));
    const enemy = dummy(put(1, 'regular', 310, 300));
    wait(0.1);
    expect([wall.x, friend.x, enemy.x]).toEqual([300, 290, 320]);
  });

  test.each([
    ['armored', 'regular'],
    ['regular', 'ranged'],
    ['ranged', 'armored'],
  ])('an army of %s beats one of %s that costs the same', (winner, loser) => {
    expect([duel([winner], [loser], 200, 1), duel([loser], [winner], 200, 2)]).toEqual([true, false]);
  });
});

describe('statistics', () => {
  test.each([
    ['regular', 1],
    ['armored', 2],
    ['ranged', 1],
    ['wall', 1],
  ])('destroying %s is one kill, worth %i, and one death, however many strike', (kind, killValue) => {
    const { state, red, yellow, put, wait } = world();
    for (const x of [285, 315]) put(0, 'regular', x, 300);
    dummy(put(1, kind, 300, 300)).health = 1;
    wait(1);
    expect(statisticsOf(red)).toMatchObject({ kills: 1, killValue });
    expect([yellow.deaths, yellow.counts[kind], statisticsOf(yellow).population, state.boxes.length]).toEqual(
      [1, 0, 0, 2],
    );
  });

  test('T0, T1, T2, Po and money count what was bought', () => {
    const { red, send } = world();
    send(
      ...['regular', 'regular', 'regular', 'armored', 'armored', 'ranged', 'wall'].map((kind) => buy(kind)),
    );
    expect(statisticsOf(red)).toMatchObject({ regular: 3, armored: 2, ranged: 1, population: 8, money: 10 });
  });

  test.each([
    [4, 1.5, 2.25],
    [0, 6, 9],
  ])(
    '6 kills worth 9, with %i deaths, give a KD of %d and a second KV of %d',
    (deaths, killsPerDeath, valuePerDeath) => {
      const player = { ...world().red, kills: 6, killValue: 9, deaths };
      expect(statisticsOf(player)).toMatchObject({ killsPerDeath, valuePerDeath });
    },
  );
});

describe('bases', () => {
  const places = (changes) => world(changes).state.bases.map(({ x, y }) => [x, y]);

  test('there is none in a Quick Game, else one near each corner, a fifth in the centre, or 12 × 4', () => {
    const corners = [
      [150, 75],
      [1050, 75],
      [150, 525],
      [1050, 525],
    ];
    expect(places({})).toEqual([]);
    expect(places({ mode: 'standard' })).toEqual(corners);
    expect(places({ mode: 'standard', bases: 5 })).toEqual([...corners, [600, 300]]);
    const grid = places({ mode: 'standard', bases: 48 });
    expect([grid.length, new Set(grid.map(([x]) => x)).size, new Set(grid.map(([, y]) => y)).size]).toEqual([
      48, 12, 4,
    ]);
  });

  test('buying on a free base captures it, but not beside it or on one that is held', () => {
    const { state, send } = world({ mode: 'standard', bases: 5 });
    send(point(626, 300), buy('regular'));
    expect(state.bases[4].seat).toBe(null);
    send(point(625, 300), buy('regular'), point(600, 300, 1), buy('regular', 1));
    expect(state.bases[4].seat).toBe(0);
  });

  test('a base has 500 health, goes to the last hit and starts again full, which is no kill', () => {
    const { state, red, put, wait } = world({ mode: 'standard', bases: 5 });
    const base = Object.assign(state.bases[4], { seat: 1 });
    const box = put(0, 'regular', 565, 300);
    wait(23.9);
    expect(base).toMatchObject({ seat: 1, health: 20 });
    wait(1.1);
    expect([base.seat, base.health, red.kills]).toEqual([0, 500, 0]);
    expect(box.target).not.toBe(base.id);
  });

  test('a box takes on an enemy box before a base that is further', () => {
    const { put, wait } = world({ mode: 'standard', bases: 5 });
    const box = put(0, 'regular', 500, 300);
    const enemy = put(1, 'wall', 420, 300);
    wait(0.4);
    expect(box.target).toBe(enemy.id);
  });
});
