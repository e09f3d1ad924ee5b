import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openSocket } from '@/lib/client/rooms/connection';
import { clearOldRounds } from '@/lib/server/rooms/owner/history';
import { cases, mutatedData, mutatedText } from '../game/mutate';
import { openDatabase } from '../server/open-database';
import { ownSite, ownStorage } from '../server/own-site';
import { Guest, makeRoom, until } from '../server/room-client';
import { sharedSite } from '../server/shared-site';

const site = sharedSite();
const SENTENCE = /\w.*\.$/s;

async function enter(code, options = undefined, at = site) {
  const guest = await Guest.enter(at, code, options);
  onTestFinished(() => guest.close());
  return guest;
}

/** A socket with none of the client's manners. It gives the welcome or the refusal. */
async function knock(auth, headers = {}) {
  const socket = openSocket(site.url, { auth, extraHeaders: headers, reconnection: false });
  onTestFinished(() => socket.disconnect());
  const first = await new Promise((resolve) =>
    socket.onAny((name, body) => /welcome|refused/.test(name) && resolve(body)).connect(),
  );
  return { socket, ...first };
}

const MESSAGES = [
  { type: 'sync', epoch: 2, round: 1, fromTicks: [0, 0] },
  { type: 'batch', round: 1, fromTick: 0, throughTick: 9, commands: [[3, { type: 'aim', degrees: 4 }]] },
  {
    type: 'commands',
    round: 1,
    commands: [{ type: 'draw', kind: 'block', from: { x: 1, y: 1 }, to: { x: 90, y: 90 } }],
  },
  { type: 'rename', name: 'Ada' },
  { type: 'watch', isWatching: false },

  { type: 'react', reaction: 'Nice' },
  { type: 'pick', game: 'island' },
  { type: 'choose', choice: { game: 'kuvid', rules: 1, config: { cure: 2 }, seed: 3, isTable: false } },
  { type: 'remove', member: 99 },
];

test.concurrent.for(MESSAGES)(
  'a mutated $type is taken, or refused in a sentence',
  async (message, { expect }) => {
    const code = await makeRoom(
      site,
      message.type === 'commands' ? { game: 'boxes', isTable: true } : undefined,
    );
    const token = randomUUID();
    const host = await Guest.enter(site, code, { token });
    for (const type of ['add-bot', 'start']) await host.send({ type });
    await until(() => host.clock > 0);
    host.close();
    const holds = async (mutated) => {
      // A socket of its own for each, so that none is refused merely for coming too fast.
      const socket = openSocket(site.url, { auth: { code, token }, reconnection: false });
      await new Promise((resolve) => socket.on('welcome', resolve).connect());
      const { error = { status: 200, message: 'Taken.' } } = await socket.emitWithAck('message', mutated);
      socket.disconnect();
      expect(error.status).toBeLessThan(500);
      expect(error.message).toMatch(SENTENCE);
    };
    await fc.assert(fc.asyncProperty(mutatedData(message), holds), { ...cases(30), endOnFailure: true });
  },
);

test('a mutated greeting is welcomed, or refused in a sentence', async () => {
  const auth = { code: await makeRoom(site), token: randomUUID(), visit: 1, nickname: 'Ada' };
  const holds = async (mutated) => {
    const {
      socket,
      status = 200,
      message = 'Welcome.',
    } = await knock(Object(mutated) === mutated && !Array.isArray(mutated) ? mutated : {});
    socket.disconnect();
    expect(status).toBeLessThan(500);
    expect(message).toMatch(SENTENCE);
  };
  await fc.assert(fc.asyncProperty(mutatedData(auth), holds), { ...cases(40), endOnFailure: true });
});

test('a page of any other origin is refused', async () => {
  const auth = { code: await makeRoom(site), token: randomUUID() };
  const others = mutatedText(site.url)
    .map((text) => text.replaceAll(/[^!-~]/g, 'x'))
    .filter((origin) => origin !== site.url);
  const holds = async (origin) =>
    void expect(await knock(auth, { origin })).toMatchObject({ code: 'other_origin' });
  await fc.assert(fc.asyncProperty(others, holds), { ...cases(15), endOnFailure: true });
  expect(await knock(auth, { origin: site.url })).toMatchObject({ member: 1 });
});

test('too many commands are refused by name, and over 256 kB closes the socket as too big', async () => {
  const code = await makeRoom(site);
  const holds = async (size) => {
    const { socket } = await knock({ code, token: randomUUID() });
    const batch = { type: 'batch', round: 1, fromTick: 0, throughTick: 1 };
    const { error } = await socket.emitWithAck('message', {
      ...batch,
      commands: Array(1001 + (size % 9000)).fill(0),
    });
    expect(error.message).toBe('A message holds a list of at most 1000 commands.');
    const closing = once(socket.io.engine.transport.ws, 'close');
    socket.emit('message', { type: 'rename', name: 'x'.repeat(size) });
    expect((await closing)[0]).toBe(1009);
  };
  await fc.assert(fc.asyncProperty(fc.integer({ min: 256 * 1024, max: 1_000_000 }), holds), cases(5));
});

test('frames that are no message harm no one else', async () => {
  const code = await makeRoom(site);
  const host = await enter(code);
  const holds = async (frame) => {
    const { socket } = await knock({ code, token: 'x'.repeat(20) });
    socket.io.engine.transport.ws.send(frame);
    socket.disconnect();
  };
  await fc.assert(fc.asyncProperty(mutatedText('421["message",{"type":"start"}]'), holds), cases(40));
  await host.send({ type: 'add-bot' });
  expect(site.log).not.toMatch(/Error/);
});

test('a bad message that asks for no acknowledgement is declined', async () => {
  const { socket } = await knock({ code: await makeRoom(site), token: randomUUID() });
  const declined = new Promise((resolve) => socket.on('declined', resolve));
  socket.emit('message', { type: 'win' });
  expect(await declined).toMatchObject({ status: 400, code: 'invalid' });
});

test('a flood of messages is told to wait', async () => {
  const guest = await enter(await makeRoom(site));
  const answers = await Promise.all(
    Array.from({ length: 100 }, () => guest.try({ type: 'react', reaction: 'Ha' })),
  );
  expect(answers.filter((code) => code === 'too_fast').length).toBeGreaterThanOrEqual(75);
});

test('a room has at most 90 sockets: 40 seats and 50 who watch', async () => {
  const room = await makeRoom(site);
  const knocks = await Promise.all(
    Array.from({ length: 92 }, () => knock({ code: room, token: randomUUID() })),
  );
  expect(knocks.filter((each) => each.code === 'room_full')).toHaveLength(2);
});

test('a room keeps its last 20 rounds and one round’s logs, and all rooms a share of the disk', async () => {
  const code = await makeRoom(site);
  const token = randomUUID();
  for (const message of [{ type: 'add-bot' }, ...Array(22).fill({ type: 'start' })]) {
    const { socket } = await knock({ code, token });
    for (const each of [message, { type: 'end' }]) await socket.emitWithAck('message', each);
  }
  const db = await openDatabase(site.storage.env);
  const kept = async () =>
    await db
      .selectFrom('rounds')
      .select(['number', 'bytes'])
      .where('code', '=', code)
      .orderBy('number')
      .execute();
  await until(async () => (await kept()).at(-1).number === 22);
  const rounds = await kept();
  expect(rounds.map(({ number }) => number)).toEqual(Array.from({ length: 20 }, (_, index) => index + 3));
  await clearOldRounds(rounds.at(-1).bytes + rounds.at(-2).bytes);
  expect((await kept()).map(({ number }) => number)).toEqual([21, 22]);
});

test('a full server refuses a new room, and keeps those that it has', async () => {
  const small = await ownSite({ ...(await ownStorage()), KUVID_MAX_ROOMS: '1' });
  const [first, second] = [await makeRoom(small), await makeRoom(small)];
  await enter(first, undefined, small);
  await expect(makeRoom(small)).rejects.toThrow('This server has as many rooms as it can take.');
  expect((await enter(second, undefined, small)).fault.code).toBe('full');
  expect((await enter(first, undefined, small)).room.members).toHaveLength(2);
});

test('one address has half of the rooms, and others still get one', async () => {
  const small = await ownSite({ ...(await ownStorage()), KUVID_MAX_ROOMS: '4', KUVID_TRUST_PROXY: '1' });
  const codes = [await makeRoom(small), await makeRoom(small), await makeRoom(small)];
  const from = (address, code) => enter(code, { headers: { 'x-forwarded-for': address } }, small);
  for (const code of codes.slice(0, 2)) await from('192.0.2.1', code);
  expect((await from('192.0.2.1', codes[2])).fault.message).toMatch(/^Your address has half/);
  expect((await from('192.0.2.2', codes[2])).fault).toBeUndefined();
});
