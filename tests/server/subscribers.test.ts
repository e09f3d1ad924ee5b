import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { Subscribers } from '@/lib/server/rooms/transport/subscribers';

const FIRE = { type: 'fire' };

/** Member 1 plays field 0, and follows field 1 but not field 2. */
function subscribe(isTable = false) {
  const events = new EventEmitter();
  const rooms = { events, ask: async () => ({ version: 1, refusals: [] }) };
  const socket = Object.assign(new EventEmitter(), { data: { fields: [0, 1], takesPatches: true } });
  const sent = [];
  socket.on('update', (update) => sent.push(update));
  const patches = [];
  const io = { to: () => ({ emit: (name, body) => name === 'patch' && patches.push(body) }) };
  const subscribers = new Subscribers(rooms, { code: 'A' }, io, () => {});
  subscribers.add(socket, { member: 1 });
  const sync = (fields) => subscribers.noteSync(socket, { fields });
  onTestFinished(() => void socket.emit('disconnect'));
  const entrants = [1, 2, 3].map((member) => ({ member }));
  const showRoom = (ranking = undefined) =>
    events.emit('room A', ['room', { members: [], round: { terms: { isTable }, entrants, ranking } }]);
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
  return { sent, patches, update, showRoom, sync, loseUpdate: () => void (tick += 6) };
}

test('a followed rival’s command is passed on at once', () => {
  const { sent, update } = subscribe();
  update(1);
  update(1);
  expect(sent.map(({ pieces }) => pieces[1].commands)).toEqual([[[0, FIRE]], [[6, FIRE]]]);
});

test('other updates go ten at a time, and nothing of them is lost', () => {
  const { sent, update } = subscribe();
  const standings = { scores: [1, 2, 3], done: [] };
  update(0, standings);
  update(2);
  for (let count = 2; count < 9; count++) update();
  expect(sent).toEqual([]);
  update(0);
  expect(sent).toEqual([
    {
      standings,
      pieces: [
        {
          field: 0,
          fromTick: 0,
          throughTick: 60,
          commands: [
            [0, FIRE],
            [54, FIRE],
          ],
        },
        { field: 1, fromTick: 0, throughTick: 60, commands: [] },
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

test('what the answer to a sync has brought is not sent again', () => {
  const { sent, update, sync } = subscribe();
  update(2);
  sync([0, 2]);
  update(2);
  expect(sent.map(({ pieces }) => pieces[1])).toEqual([
    { field: 2, fromTick: 6, throughTick: 12, commands: [[6, FIRE]] },
  ]);
});

test('an update that was lost leaves a gap that the client can see', () => {
  const { sent, update, loseUpdate } = subscribe();
  update();
  loseUpdate();
  update(1);
  expect(sent[0].pieces[1]).toEqual({ field: 1, fromTick: 12, throughTick: 18, commands: [[12, FIRE]] });
});

test('a patch adds a field that had no value, since JSON left it out', () => {
  const { patches, showRoom } = subscribe();
  const ranking = { places: [1, 2, 3] };
  showRoom(ranking);
  expect(patches).toEqual([{ changes: [{ op: 'add', path: '/round/ranking', value: ranking }] }]);
});

test('at a table no update waits', () => {
  const { sent, update } = subscribe(true);
  update();
  expect(sent).toHaveLength(1);
});
