import { expect, test } from 'vitest';
import { admit, leave, setReady } from '@/lib/server/races/room';
import { decide, takeBatch, watch } from '@/lib/server/races/round';

/** A round that starts at time 0, with a server that looks at it every second. */
function start() {
  const room = { players: [null, null], rounds: 0, round: null };
  for (const token of ['a', 'b']) setReady(room, admit(room, token).side, true, -3000);
  const { round } = room;
  let now = -3000;
  const look = (time) => {
    watch(round, (now = time));
    decide(round, [], now);
  };
  const send = (side, throughTick, ...commands) =>
    takeBatch(round, side, { seq: round.lanes[side].seq + 1, throughTick, commands }, now);
  /** Lets time pass, while some seats send a batch a second with some lag. */
  const until = (second, sides = [], lagTicks = 0) => {
    while (now < second * 1000) {
      look(now + 1000);
      for (const side of sides) send(side, Math.max(0, (now * 60) / 1000 - lagTicks));
    }
  };
  return { room, round, send, until, look };
}

const jam = { type: 'incoming', number: 1, attack: 'jam' };

test('a player who drops has 20 s, and one who catches up plays on', () => {
  const { round, until } = start();
  until(10, [0, 1]);
  until(29, [0]);
  until(30, [0, 1]);
  until(50, [0]);
  expect(round.result).toBeUndefined();
  until(51, [0]);
  expect(round.result).toEqual({ winner: 0, reason: 'forfeit' });
});

test('steady lag never forfeits, but a log that stays far behind does', () => {
  const lagging = start();
  const slow = start();
  lagging.until(300, [0, 1], 4 * 60);
  expect(lagging.round.result).toBeUndefined();
  slow.until(30, [0, 1], 10 * 60);
  expect(slow.round.result).toEqual({ winner: null, reason: 'forfeit' });
});

test('time in which the server was down does not count', () => {
  const { round, until, look } = start();
  until(10, [0, 1]);
  until(15, [0]);
  look(315_000);
  until(330, [0]);
  expect(round.result).toBeUndefined();
  until(331, [0]);
  expect(round.result.winner).toBe(0);
});

test('a player whose game has ended need not stay', () => {
  const { room, round, until } = start();
  until(1, [0, 1]);
  decide(round, [undefined, { ticks: 60, isOver: true, hasWon: false, score: 1, sent: [] }], 1000);
  leave(room, 1);
  until(60, [0]);
  expect(round.result).toBeUndefined();
  leave(room, 0);
  expect(round.result).toEqual({ winner: 1, reason: 'forfeit' });
});

test('a log more than 2 s ahead of the clock forfeits', () => {
  const { round, send, until } = start();
  until(1);
  expect(send(0, 180)).toBe(true);
  expect(send(0, 181)).toBe(false);
  expect([round.result.winner, round.lanes[0].forfeit]).toEqual([1, 'ahead']);
});

test.each([
  ['on its last tick', [[930, jam]], undefined],
  ['a tick late', [[931, jam]], 'ignored'],
  ['never', [], 'ignored'],
  ['as another attack', [[900, { ...jam, attack: 'drag' }]], 'ignored'],
])('an attack whose delivery took 14 s, and is then logged %s', (_, commands, forfeit) => {
  const { round, send, until } = start();
  round.lanes[1].sent = ['jam'];
  until(1, [1]);
  send(0, 60);
  until(16, [1]);
  send(0, 900);
  send(0, 960, ...commands);
  expect(round.lanes[0].forfeit).toBe(forfeit);
});
