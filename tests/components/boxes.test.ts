import { fireEvent } from '@testing-library/dom';
import { expect, onTestFinished, test } from 'vitest';
import { STATISTICS } from '@/components/games/boxes/hud/Statistics';
import { leastSide } from '@/components/games/boxes/scene/pieces';
import { view } from '@/components/games/boxes/view';
import { ticksLeft } from '@/game/boxes/ending';
import { clashOf, isMenuAction } from '@/lib/client/input/actions';
import { listenToKeys } from '@/lib/client/input/keyboard';
import { solo } from './solo';

function table(changes = { yellow: 'human', purple: 'human', blue: 'human' }) {
  const match = solo(view, changes);
  onTestFinished(
    listenToKeys({
      actions: view.actions,
      wants: (action) => !isMenuAction(action),
      down: ({ id }, source) => match.input.press(id, source),
      up: (source) => match.input.release(source),
    }),
  );
  const hold = (code, ticks) => {
    fireEvent.keyDown(window, { code });
    match.play(ticks, 1);
    fireEvent.keyUp(window, { code });
    match.play(1, 1);
  };
  return { hold, state: match.state, log: match.log };
}

test.each([
  [0, 'KeyW KeyA KeyS KeyD', 'KeyE KeyZ KeyR KeyQ'],
  [1, 'KeyI KeyJ KeyK KeyL', 'KeyN KeyB KeyM KeyO'],
  [2, 'KeyT KeyF KeyG KeyH', 'KeyC KeyX KeyV KeyY'],
  [3, 'ArrowUp ArrowLeft ArrowDown ArrowRight', 'Period Slash Comma Semicolon'],
])('seat %i steers with %s and buys with %s, on the briefest tap', (seat, steering, buying) => {
  const { hold, state } = table();
  const { cursor } = state.players[seat];
  const moves = steering.split(' ').map((code) => {
    const { x, y } = cursor;
    hold(code, 2);
    return [cursor.x - x, cursor.y - y];
  });
  expect(moves).toEqual([
    [0, -10],
    [-10, 0],
    [0, 10],
    [10, 0],
  ]);
  for (const code of buying.split(' ')) hold(code, 0);
  expect(state.boxes).toMatchObject(['armored', 'regular', 'ranged', 'wall'].map((kind) => ({ seat, kind })));
});

test('no two actions share a key', () => {
  expect(view.actions.filter((action) => clashOf(action, view.actions))).toEqual([]);
});

test('a held key buys again after a quarter of a second, then ten a second, and waits in silence for money', () => {
  const { hold, state, log } = table();
  hold('KeyZ', 200);
  expect(log.map(([tick]) => tick)).toEqual([0, 15, 21, 27, 33, 39, 45, 51, 57, 63]);
  expect(state.boxes).toHaveLength(10);
});

test('a computer’s keys do nothing', () => {
  const { hold, log } = table({});
  for (const code of ['KeyB', 'ArrowUp']) hold(code, 5);
  expect(log).toEqual([]);
});

test('while the battle is stopped and no one does anything, no time passes', () => {
  const match = solo(view);
  const frames = (count) => Array.from({ length: count }, () => match.frame(1 / 10));
  // The countdown runs out, and the player stops the battle at once.
  match.play(181);
  expect([match.state.running, match.state.clock]).toEqual([true, 1]);
  match.input.tap('run');
  frames(2);
  const { tick } = match.state;
  frames(20_000);
  expect([match.state.tick, match.isOver]).toEqual([tick, false]);
  match.input.press('red-regular', 'key');
  frames(20);
  expect([match.state.players[0].spawned, ticksLeft(match.state)]).toEqual([10, 20 * 3600 - 1]);
  match.input.release('key');
  match.input.tap('run');
  frames(10);
  expect(match.state.clock).toBeGreaterThan(55);
});

test('no key of the menu is a player’s', () => {
  const players = view.actions.filter(({ id }) => id.includes('-')).flatMap(({ keys }) => keys);
  expect(
    view.actions.filter(isMenuAction).filter(({ keys }) => keys.some((key) => players.includes(key))),
  ).toEqual([]);
});

test('a box is 11 px or more on a phone, and each statistic has a name of its own', () => {
  for (const scale of [0.4, 0.52, 1]) expect(leastSide(scale) * scale).toBeGreaterThan(10.99);
  expect(new Set(STATISTICS.map(({ short }) => short)).size).toBe(9);
});
