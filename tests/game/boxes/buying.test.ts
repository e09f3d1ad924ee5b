import { describe, expect, test } from 'vitest';
import { boxes } from '@/game/boxes/definition';
import { ticksToSalary } from '@/game/boxes/salary';
import { statisticsOf } from '@/game/boxes/statistics';
import { buy, point, run, world } from './world';

const STANDARD = { mode: 'standard' };

describe('cursors', () => {
  test('a cursor moves 300 px a second, diagonals too, and stops at the edge', () => {
    const { red, yellow, send, wait } = world();
    send({ type: 'steer', seat: 0, x: 1, y: 0 }, { type: 'steer', seat: 1, x: -1, y: 1 });
    wait(59 / 60);
    expect(red.cursor).toMatchObject({ x: 450, y: 75 });
    expect(Math.hypot(yellow.cursor.x - 1050, yellow.cursor.y - 75)).toBeCloseTo(300);
    wait(6);
    expect([red.cursor.x, yellow.cursor.x, yellow.cursor.y]).toEqual([1200, 0, 600]);
  });

  test('no command works a computer’s seat', () => {
    const { send } = world({ blue: 'computer' });
    expect(send(buy('wall', 3))).toBe('Blue is not played by a person.');
    expect(send(point(5, 5, 3))).toBe('Blue is not played by a person.');
  });
});

describe('buying', () => {
  test.each([
    ['regular', 90, 1, 250, 10],
    ['armored', 80, 2, 320, 10],
    ['ranged', 90, 1, 40, 10],
    ['wall', 90, 0, 600, 30],
  ])(
    '%s appears at the cursor, and leaves %i dollars of 100 and a population of %i',
    (kind, money, population, health, size) => {
      const { state, red, send } = world();
      send(point(300, 200), buy(kind));
      expect(state.boxes).toMatchObject([{ seat: 0, kind, x: 300, y: 200, health, size }]);
      expect(statisticsOf(red)).toMatchObject({ money, population });
    },
  );

  test('nobody buys on credit', () => {
    const { state, red, send } = world();
    red.money = 19;
    expect(send(buy('armored'))).toBe('Red needs $20 for Armored.');
    expect([state.boxes.length, red.money]).toEqual([0, 19]);
  });

  test('boxes bought on one spot do not overlap, and a full spot costs nothing', () => {
    const { state, red, send } = world();
    red.money = 2000;
    expect(send(run(false), point(600, 300), ...Array(122).fill(buy('regular')))).toBe(
      'There is no room for a box here.',
    );
    expect([state.boxes.length, red.money]).toEqual([121, 790]);
    const gaps = state.boxes.flatMap((a, at) =>
      state.boxes.slice(0, at).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
    );
    expect(Math.min(...gaps)).toBe(13);
  });

  test('a player has 40 walls at most', () => {
    const { red, put, send } = world();
    for (let at = 0; at < 39; at++) put(0, 'wall', 20 + 30 * at, 500);
    expect(send(buy('wall'))).toBeUndefined();
    expect(send(buy('wall'))).toBe('Red has all 40 walls.');
    expect(red.counts.wall).toBe(40);
  });

  test.each([
    [99, false],
    [100, true],
  ])('a box bought %i px from an enemy acts at once: %s', (gap, isPrompt) => {
    const { state, put, send, wait } = world();
    put(1, 'wall', 300 + gap, 200);
    send(point(300, 200), buy('regular'));
    wait(1.4);
    expect(state.boxes[1].x > 300).toBe(isPrompt);
    wait(0.1);
    expect(state.boxes[1].x).toBeGreaterThan(300);
  });
});

describe('salary', () => {
  test('in a Quick Game everyone gets $200 each time the 5 s timer reaches 0', () => {
    const { state, wait } = world();
    wait(299 / 60);
    expect([ticksToSalary(state), state.players[0].money]).toEqual([1, 100]);
    wait(1 / 60);
    expect([ticksToSalary(state), ...state.players.map(({ money }) => money)]).toEqual([
      300, 300, 300, 300, 300,
    ]);
  });

  test.each([
    [4, 250],
    [5, 230],
    [48, 170],
  ])('with %i bases, holding two makes 100 dollars into %i, and none into 150', (bases, money) => {
    const { state, red, yellow, wait } = world({ ...STANDARD, bases });
    state.bases[0].seat = state.bases[1].seat = 0;
    wait(5);
    expect([red.money, yellow.money]).toEqual([money, 150]);
  });
});

describe('stopping', () => {
  test('a match with a human starts stopped, and one of computers running', () => {
    const runs = (changes) => boxes.create(boxes.config.parse(changes), 1).running;
    expect([runs({}), runs({ red: 'computer' })]).toEqual([false, true]);
  });

  test('while stopped, cursors move and boxes are bought, but none moves and nobody is paid', () => {
    const { state, red, put, send, wait } = world();
    const enemy = put(1, 'regular', 600, 75);
    send(run(false), buy('regular'), { type: 'steer', seat: 0, x: 0, y: 1 });
    wait(10);
    expect([red.money, red.cursor.y, state.boxes[1].x, enemy.x, ticksToSalary(state)]).toEqual([
      90, 600, 150, 600, 300,
    ]);
    expect(send(run(false))).toBe('The battle is already stopped.');
    send(run(true));
    wait(1);
    expect(enemy.x).toBeLessThan(600);
  });
});
