import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hashOf } from '@/game/engine/hash';
import { advance, isOver } from '@/game/engine/playthrough';
import { replayTo, startReplay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { RoomConnection } from '@/lib/client/rooms/connection';
import { RaceMatch } from '@/lib/client/rooms/race-match';
import { TableMatch } from '@/lib/client/rooms/table-match';
import { store } from '@/lib/client/store';
import { pieceOf } from '@/lib/formats/logs';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const fire = (tick) => [tick, { type: 'fire' }];

/** A server that holds a round of two, in which we are the first, and does only what a test tells it to. */
async function connect({
  game = 'kuvid',
  changes = { mode: 'online' },
  isTable = false,
  logs = undefined,
} = {}) {
  const terms = { game, rulesVersion: 1, config: games[game].config.parse(changes), seed: 1, isTable };
  const entrants = [1, 2].map((member) => ({ member, name: `Guest ${member}`, attacks: [] }));
  const events = new EventEmitter();
  const startAt = performance.now() - ((logs?.[0].throughTick ?? 0) * 1000) / 60;
  const server = {
    room: { epoch: 1, version: 1, members: [], terms, round: { number: 1, terms, entrants } },
    logs: logs ?? (isTable ? [0] : [0, 1]).map(() => ({ commands: [], throughTick: 0 })),
    heard: [],
    tell: (...event) => (events.emit(...event), vi.advanceTimersByTimeAsync(0)),
    update: (fromTicks, most = Infinity) => ({
      version: server.room.version,
      clockMs: performance.now() - startAt,
      pieces: server.logs.map((log, field) => ({ field, ...pieceOf(log, fromTicks[field] ?? 0, most) })),
      check: server.check,
    }),
  };
  const socket = {
    on: (name, listener) => (events.on(name, listener), socket),
    connect: vi.fn(),
    disconnect: vi.fn(),
    emit: (_, message) => server.heard.push(message),
    timeout: () => socket,
    async emitWithAck(_, { epoch, fromTicks }) {
      const update = server.update(epoch === server.room.epoch ? fromTicks : [], 2);
      const hasMore = update.pieces.some(
        (piece, index) => piece.throughTick < server.logs[index].throughTick,
      );
      return { answer: { room: server.room, update, hasMore } };
    },
  };
  const connection = new RoomConnection({ code: 'ABC', token: 'token' }, socket);
  await server.tell('welcome', { member: 1, visit: 4 });
  const start = (decide = () => []) => {
    const match = new (isTable ? TableMatch : RaceMatch)(
      connection,
      server.room.round,
      games[game],
      (input) => ({ input, decide }),
    );
    setInterval(() => (match.frame(), match.pulse()), 50);
    return match;
  };
  return { connection, server, socket, start };
}

test('long logs come in pages, and a lost update is asked for again', async () => {
  const logs = [0, 1].map(() => ({ commands: [1, 2, 3, 4, 5].map(fire), throughTick: 9 }));
  const { connection, server } = await connect({ logs });
  expect([connection.logs, connection.isCaughtUp]).toEqual([logs, true]);
  logs[1].commands.push(fire(10), fire(25));
  logs[1].throughTick = 30;
  await server.tell('update', server.update([9, 20]));
  expect(connection.logs).toEqual(logs);
});

test('a missed change of the room is fetched, and an older one is ignored', async () => {
  const { connection, server } = await connect();
  const old = server.room;
  server.room = { ...old, version: 3 };
  await server.tell('version', 3);
  await server.tell('room', { ...old, version: 2 });
  expect(store.get(connection.roomAtom).version).toBe(3);
});

test('our log is sent from where the server last confirmed it, even after a new owner has lost some', async () => {
  const { server, start } = await connect();
  start(({ tick }) => (tick === 10 ? [{ type: 'fire' }] : []));
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.heard.at(-1)).toMatchObject({ type: 'batch', fromTick: 0, commands: [fire(10)] });
  server.logs[0] = { commands: [fire(10)], throughTick: 30 };
  await server.tell('update', server.update([]));
  await vi.advanceTimersByTimeAsync(500);
  expect(server.heard.at(-1)).toMatchObject({ fromTick: 30, commands: [] });

  server.logs[0] = { commands: [], throughTick: 5 };
  await server.tell('room', (server.room = { ...server.room, epoch: 2, version: 2 }));
  await vi.advanceTimersByTimeAsync(500);
  expect(server.heard.at(-1)).toMatchObject({ fromTick: 5, commands: [fire(10)] });
});

test('while cut off our game goes on and nothing is sent; the way back in names the same visit', async () => {
  const { connection, server, socket, start } = await connect();
  const match = start();
  await server.tell('disconnect', 'transport close');
  await vi.advanceTimersByTimeAsync(15_000);
  expect([store.get(connection.isCutOffAtom), server.heard, match.own.playthrough.ticks]).toEqual([
    true,
    [],
    900,
  ]);
  socket.auth((auth) => expect(auth).toMatchObject({ token: 'token', visit: 4 }));
  await server.tell('welcome', { member: 1, visit: 4 });
  await vi.advanceTimersByTimeAsync(50);
  expect([store.get(connection.isCutOffAtom), server.heard]).toMatchObject([
    false,
    [{ fromTick: 0, throughTick: 600 }],
  ]);
});

test('after a reload our field is as the server has it, and takes an attack that came meanwhile', async () => {
  const logs = [0, 1].map(() => ({ commands: [fire(3)], throughTick: 120 }));
  const { server, start } = await connect({ logs });
  server.room.round.entrants[0].attacks.push({ attack: 'jam', from: 1 });
  const match = start();
  await vi.advanceTimersByTimeAsync(100);
  expect(match.own.playthrough.commands).toEqual([
    fire(3),
    [120, { type: 'incoming', number: 1, attack: 'jam' }],
  ]);
});

test('a quiet rival’s field runs 0.2 s behind ours, and stops 1.5 s past the end of their log', async () => {
  const { server, start } = await connect();
  const match = start();
  const ticks = () => match.playthroughs.map((each) => each.ticks);
  await vi.advanceTimersByTimeAsync(1000);
  expect(ticks()).toEqual([60, 48]);
  await vi.advanceTimersByTimeAsync(3000);
  expect(ticks()).toEqual([240, 90]);
  server.logs[1].throughTick = 230;
  await server.tell('update', server.update([]));
  await vi.advanceTimersByTimeAsync(100);
  expect(ticks()).toEqual([246, 234]);
});

test.each(Object.keys(games))(
  'however late the commands of a rival in %s come, their field is that of all that have come',
  async (id) => {
    const game = games[id];
    const { server, start } = await connect({ game: id, changes: {} });
    const { terms } = server.room;
    terms.rulesVersion = game.rulesVersion;
    const truth = startReplay(game, terms);
    const bot = game.createBot(1, 'hard');
    const match = start();
    for (const ms of [50, 100, 700, 50, 300, 1200, 2500, 150, 400, 900, 50, 600]) {
      const heard = server.logs[1].throughTick;
      await vi.advanceTimersByTimeAsync(ms);
      while (truth.ticks < match.own.playthrough.ticks && !isOver(truth)) advance(truth, bot(truth.state));
      server.logs[1] = { commands: [...truth.commands], throughTick: truth.ticks };
      await server.tell('update', server.update([0, heard]));
      await vi.advanceTimersByTimeAsync(50);
      const shown = match.fields[1].playthrough;
      const expected = startReplay(game, terms);
      replayTo(expected, truth.commands, shown.ticks);
      expect([shown.state, shown.commands]).toEqual([expected.state, expected.commands]);
    }
    expect(match.fields[1].playthrough.commands.length).toBeGreaterThan(0);
  },
);

test('a rival’s commands that a new owner has lost are taken back', async () => {
  const { server, start } = await connect();
  const match = start();
  server.logs[1] = { commands: [fire(10)], throughTick: 20 };
  await server.tell('update', server.update([]));
  await vi.advanceTimersByTimeAsync(1000);
  expect(match.fields[1].playthrough.commands).toEqual([fire(10)]);
  server.logs[1] = { commands: [], throughTick: 5 };
  await server.tell('room', (server.room = { ...server.room, epoch: 2, version: 2 }));
  await vi.advanceTimersByTimeAsync(100);
  server.logs[1] = { commands: [fire(15)], throughTick: 60 };
  await server.tell('update', server.update([]));
  await vi.advanceTimersByTimeAsync(50);
  expect(match.fields[1].playthrough.commands).toEqual([fire(15)]);
});

test.each([
  [{ status: 503, code: 'moved' }, undefined, 2],
  [{ status: 503, code: 'full' }, 'full', 1],
  [{ status: 409, code: 'replaced' }, 'replaced', 1],
])('the refusal %j is final or is tried again', async (refusal, fault, tries) => {
  const { connection, server, socket } = await connect();
  await server.tell('refused', refusal);
  await server.tell('disconnect', 'io server disconnect');
  await vi.advanceTimersByTimeAsync(5000);
  expect([store.get(connection.faultAtom)?.code, socket.connect.mock.calls.length]).toEqual([fault, tries]);
});

test('a table never passes the server’s tick, and replays the log when its state has drifted', async () => {
  const { server, start } = await connect({ game: 'boxes', changes: { yellow: 'human' }, isTable: true });
  const match = start();
  const reach = async (throughTick) => {
    server.logs[0] = { commands: [[0, { type: 'run', running: true }]], throughTick };
    await server.tell('update', server.update([]));
    await vi.advanceTimersByTimeAsync(6000);
  };
  await reach(200);
  expect(match.own.playthrough.ticks).toBe(200);
  const honest = structuredClone(match.own.state);
  for (let tick = 200; tick < 300; tick++) games.boxes.step(honest, [], () => {});
  match.own.state.players[0].money += 1000;
  server.check = { tick: 300, hash: hashOf(honest) };
  await reach(300);
  expect([match.driftCount, match.own.state]).toEqual([1, honest]);
});
