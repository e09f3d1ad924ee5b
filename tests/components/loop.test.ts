import { expect, test } from 'vitest';
import { view } from '@/components/games/kuvid/view';
import { solo } from './solo';

function started() {
  const match = solo(view);
  match.frame(0);
  return match;
}

function run(match, seconds, hertz = 60) {
  for (let frame = 0; frame < seconds * hertz; frame++) match.frame(1 / hertz);
  return match;
}

const ticksOf = (match, type) =>
  match.log.filter(([, command]) => command.type === type).map(([tick]) => tick);

test('30, 60, 144 and 240 Hz screens play the same game at the same speed', () => {
  const states = [30, 60, 144, 240].map((hertz) => {
    const match = started();
    for (const action of ['fire', 'aim-left', 'right']) match.input.press(action, action);
    return run(match, 10, hertz).state;
  });
  expect(states[0].tick).toBe(600);
  for (const state of states) expect(state).toEqual(states[0]);
});

test('a resume costs no time and drops nothing extra, and a stall does not fast-forward', () => {
  const match = run(started(), 1);
  match.clock.stop();
  run(match, 1);
  match.clock.start();
  match.frame(30);
  expect([match.state.tick, match.state.nextId]).toEqual([60, 2]);
  match.frame(30);
  expect(match.state.tick).toBe(69);
});

test('a held fire key shoots four times a second, and a hasty press waits for the gun', () => {
  const held = started();
  held.input.press('fire', 'key');
  expect(ticksOf(run(held, 1), 'fire')).toEqual([0, 15, 30, 45]);

  const tapped = started();
  for (let tap = 0; tap < 2; tap++) {
    tapped.input.tap('fire');
    tapped.play(1);
  }
  expect(ticksOf(run(tapped, 1), 'fire')).toEqual([0, 6]);
});

test('a tap aims one step, and a hold keeps the barrel turning', () => {
  const match = started();
  match.input.press('aim-right', 'key');
  run(match, 0.1).input.release('key');
  expect(run(match, 1).state.shooter.aim).toBe(10);
  match.input.press('aim-left', 'key');
  expect(run(match, 1.25).state.shooter.barrel).toBe(-90);
});

test('of two held directions the newer wins, and the older takes over again', () => {
  const match = started();
  match.input.press('left', 'a');
  match.input.press('right', 'b');
  expect(run(match, 0.5).state.shooter.x).toBe(660);
  match.input.release('b');
  expect(run(match, 1).state.shooter.x).toBe(540);
});
