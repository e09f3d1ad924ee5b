import { fireEvent } from '@testing-library/dom';
import { expect, onTestFinished, test } from 'vitest';
import { view } from '@/components/games/boxes/view';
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
