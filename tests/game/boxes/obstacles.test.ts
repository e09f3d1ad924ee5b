import { expect, test } from 'vitest';
import { buy, draw, point, run, world } from './world';

const erase = (x, y) => ({ type: 'erase', x, y });

test.each(['block', 'slow'])('a %s snaps to the mat, is 30 × 30 at least, and has health by area', (kind) => {
  const { state, send } = world();
  send(draw(kind, 300, 300, 302, 301), draw(kind, 661, 362, 599, 299), draw(kind, 1199, 599, 1200, 600));
  expect(state.obstacles[kind]).toMatchObject([
    { left: 300, top: 300, right: 330, bottom: 330, health: 180 },
    { left: 600, top: 300, right: 660, bottom: 360, health: 720 },
    { left: 1170, top: 570, right: 1200, bottom: 600 },
  ]);
});

test('a click deletes the obstacle on top, and no other', () => {
  const { state, send } = world();
  const counts = () => [state.obstacles.block.length, state.obstacles.slow.length];
  send(draw('block', 300, 300, 360, 360), draw('slow', 300, 300, 360, 360));
  expect(send(erase(370, 330))).toBe('There is no obstacle here to delete.');
  send(erase(330, 330));
  expect(counts()).toEqual([0, 1]);
  send(erase(330, 330));
  expect(counts()).toEqual([0, 0]);
});

test('the field holds 16 of each kind, and a match allows 500 drawings, refused ones included', () => {
  const { state, send } = world();
  expect(send(...Array(17).fill(draw('block', 0, 0, 30, 30)))).toMatch(/holds 16/);
  expect(state.obstacles.block).toHaveLength(16);
  send(...Array(482).fill(draw('block', 0, 0, 30, 30)));
  expect(send(draw('slow', 0, 0, 30, 30))).toBeUndefined();
  expect(send(draw('slow', 0, 0, 30, 30))).toBe('A match allows 500 drawings.');
});

test.each([
  ['block', 295],
  ['slow', 315],
])(
  'a %s drawn while running wears away under a box at x = %i, and one drawn while stopped does not',
  (kind, x) => {
    const { state, put, send, wait } = world();
    send(run(false), draw(kind, 300, 90, 330, 120), run(true), draw(kind, 300, 300, 330, 330));
    for (const y of [105, 315]) put(0, 'regular', x, y);
    wait(8.8);
    expect(state.obstacles[kind]).toHaveLength(2);
    wait(0.3);
    expect(state.obstacles[kind]).toMatchObject([{ top: 90, health: null }]);
  },
);

test('a slow patch quarters speed, however many overlap, until it is deleted', () => {
  const { put, send, wait } = world();
  send(run(false), draw('slow', 0, 0, 600, 600), draw('slow', 0, 0, 600, 600), run(true));
  const box = put(0, 'regular', 100, 300);
  put(1, 'wall', 1100, 300);
  const speed = (from = box.x) => (wait(1), box.x - from);
  wait(1);
  expect(speed()).toBeCloseTo(13.75);
  send(erase(5, 5), erase(5, 5));
  expect(speed()).toBeCloseTo(55);
});

test('a block stops shots, those in flight too', () => {
  const { state, put, send, wait } = world();
  put(0, 'ranged', 400, 300);
  const target = put(1, 'wall', 680, 300);
  while (state.shots.length === 0) wait(0.1);
  send(run(false), draw('block', 600, 0, 630, 600), run(true));
  wait(10);
  expect([target.health, state.shots]).toEqual([600, []]);
});

test('a box finds its way out of a pocket that opens away from its enemy', () => {
  const { put, send, wait } = world();
  send(
    run(false),
    draw('block', 450, 150, 480, 450),
    draw('block', 300, 150, 480, 180),
    draw('block', 300, 420, 480, 450),
    run(true),
  );
  put(0, 'regular', 430, 300);
  const target = put(1, 'wall', 520, 300);
  wait(15);
  expect(target.health).toBeLessThan(600);
});

test('a box that is shut off breaks through a destructible block', () => {
  const { state, put, send, wait } = world();
  send(draw('block', 600, 0, 630, 600));
  for (const y of [280, 300, 320]) put(0, 'armored', 580, y);
  const target = put(1, 'wall', 700, 300);
  wait(42);
  expect(state.obstacles.block).toEqual([]);
  expect(target.health).toBeLessThan(600);
});

test('a new block moves boxes aside, but never covers a wall, and nothing is bought inside one', () => {
  const { state, put, send } = world();
  const box = put(0, 'regular', 310, 330);
  put(0, 'wall', 600, 300);
  expect(send(run(false), draw('block', 300, 150, 480, 450))).toBeUndefined();
  expect([box.x, box.y]).toEqual([295, 330]);
  expect(send(draw('block', 570, 270, 600, 300))).toBe('A wall is in the way.');
  expect(send(point(390, 300), buy('regular'))).toBe('There is no room for a box here.');
  expect(state.boxes).toHaveLength(2);
});
