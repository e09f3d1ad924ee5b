import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { Subscribers } from '@/lib/server/rooms/transport/subscribers';

const FIRE = { type: 'fire' };

/** Member 1 plays field 0, and follows field 1 but not field 2. */
function subscribe(isTable = false) {
  const events = new EventEmitter();
  const rooms = { events, ask: async () => ({ version: 1, refusals: [] }) };
  const socket = Object.assign(new EventEmitter(), { data: { fields: [0, 1] }, join() {} });
  const sent = [];
  socket.on('update', (update) => sent.push(update));
  new Subscribers(rooms, { code: 'A' }, { emit() {} }, () => {}).add(socket, { member: 1 });
  onTestFinished(() => void socket.emit('disconnect'));
  const entrants = [1, 2, 3].map((member) => ({ member }));
  const showRoom = () =>
    events.emit('room A', ['room', { members: [], round: { terms: { isTable }, entrants } }]);
  let tick = 0;
  const update = (firing = undefined, standings = undefined) => {
    const pieces = [0, 1, 2].map((field) => ({
      field,
      fromTick: tick,
      throughTick: tick + 6,
      commands: field === firing ? [[tick, FIRE]] : [],
    }));
    tick += 6;
    events.emit('room A', ['update', { pieces, standings }]);
  };
  showRoom();
  return { sent, update, showRoom, loseUpdate: () => void (tick += 6) };
}

test('a followed rival’s command is passed on at once', () => {
  const { sent, update } = subscribe();
  update(1);
  update(1);
  expect(sent.map(({ pieces }) => pieces[1].commands)).toEqual([[[0, FIRE]], [[6, FIRE]]]);
});

test('any other update goes with the next, and nothing of it is lost', () => {
  const { sent, update } = subscribe();
  const standings = { scores: [1, 2, 3], done: [] };
  update(0, standings);
  expect(sent).toEqual([]);
  update(2);
  expect(sent).toEqual([
    {
      standings,
      pieces: [
        { field: 0, fromTick: 0, throughTick: 12, commands: [[0, FIRE]] },
        { field: 1, fromTick: 0, throughTick: 12, commands: [] },
      ],
    },
  ]);
});

test('an update that waits is sent before the room changes, and only once', () => {
  const { sent, update, showRoom } = subscribe();
  update();
  showRoom();
  update(1);
  expect(sent.map(({ pieces: [{ fromTick, throughTick }] }) => [fromTick, throughTick])).toEqual([
    [0, 6],
    [6, 12],
  ]);
});

test('an update that was lost leaves a gap that the client can see', () => {
  const { sent, update, loseUpdate } = subscribe();
  update();
  loseUpdate();
  update();
  expect(sent[0].pieces[1]).toEqual({ field: 1, fromTick: 12, throughTick: 18, commands: [] });
});

test('at a table no update waits', () => {
  const { sent, update } = subscribe(true);
  update();
  expect(sent).toHaveLength(1);
});
