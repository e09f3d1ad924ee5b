import { expect, test } from 'vitest';
import { createPilot } from '@/components/games/kuvid/controls/pilot';
import { startPlaythrough } from '@/game/engine/playthrough';
import { kuvid } from '@/game/kuvid/definition';
import { Seat } from '@/lib/client/seat';

function seated() {
  const seat = new Seat(startPlaythrough(kuvid, kuvid.config.parse({}), 1), ({ input }) =>
    createPilot(input),
  );
  seat.frame(0);
  return seat;
}

function run(seat, seconds, hertz = 60) {
  for (let frame = 0; frame < seconds * hertz; frame++) seat.frame(1 / hertz);
  return seat;
}

const ticksOf = (seat, type) =>
  seat.playthrough.commands.filter(([, command]) => command.type === type).map(([tick]) => tick);

test('30, 60, 144 and 240 Hz screens play the same game at the same speed', () => {
  const states = [30, 60, 144, 240].map((hertz) => {
    const seat = seated();
    for (const action of ['fire', 'aim-left', 'right']) seat.input.press(action, action);
    return run(seat, 10, hertz).state;
  });
  expect(states[0].tick).toBe(600);
  for (const state of states) expect(state).toEqual(states[0]);
});

test('a resume costs no time and drops nothing extra, and a stall does not fast-forward', () => {
  const seat = run(seated(), 1);
  seat.clock.stop();
  run(seat, 1);
  seat.clock.start();
  seat.frame(30);
  expect([seat.state.tick, seat.state.nextId]).toEqual([60, 2]);
  seat.frame(30);
  expect(seat.state.tick).toBe(69);
});

test('a held fire key shoots four times a second, and a hasty press waits for the gun', () => {
  const held = seated();
  held.input.press('fire', 'key');
  expect(ticksOf(run(held, 1), 'fire')).toEqual([0, 15, 30, 45]);

  const tapped = seated();
  for (let tap = 0; tap < 2; tap++) {
    tapped.input.tap('fire');
    tapped.step();
  }
  expect(ticksOf(run(tapped, 1), 'fire')).toEqual([0, 6]);
});

test('a tap aims one step, and a hold keeps the barrel turning', () => {
  const seat = seated();
  seat.input.press('aim-right', 'key');
  run(seat, 0.1).input.release('key');
  expect(run(seat, 1).state.shooter.aim).toBe(10);
  seat.input.press('aim-left', 'key');
  expect(run(seat, 1.25).state.shooter.barrel).toBe(-90);
});

test('of two held directions the newer wins, and the older takes over again', () => {
  const seat = seated();
  seat.input.press('left', 'a');
  seat.input.press('right', 'b');
  expect(run(seat, 0.5).state.shooter.x).toBe(660);
  seat.input.release('b');
  expect(run(seat, 1).state.shooter.x).toBe(540);
});
