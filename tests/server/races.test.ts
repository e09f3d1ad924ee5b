import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { clearIdleRooms } from '@/lib/server/rooms/store';
import { botPlay } from '../game/bot-play';
import { botRace } from '../game/bot-race';
import { openDatabase } from './open-database';
import { sharedSite } from './shared-site';
import { PASSWORD, Visitor } from './visitor';

const site = sharedSite();
const config = {
  mode: 'online',
  cure: 1,
  difficulty: 'hard',
  pace: 200,
  unit: 20,
  alphaBlockers: 0,
  betaBlockers: 0,
  gammaBlockers: 0,
  sigmaBlockers: 0,
};

async function openRoom() {
  return `/api/races/${(await new Visitor(site).send('POST', '/api/races', { game: 'kuvid', config })).body.code}`;
}

async function sit(path, visitor = new Visitor(site), token = randomUUID()) {
  const { body } = await visitor.send('POST', `${path}/seat`, { token });
  const send = (method, part, sent) =>
    visitor.send(method, path + part, sent, { 'kuvid-seat': `${token}.${body.visit}` });
  const batch = (seq, throughTick, commands = []) =>
    send('POST', '/batches?round=1', { seq, throughTick, commands });
  return { ...body, visitor, token, send, batch };
}

async function startRace(host = undefined, rival = undefined) {
  const path = await openRoom();
  const seats = [await sit(path, host), await sit(path, rival)];
  expect((await seats[0].send('PATCH', '/seat', { isReady: true })).body.round).toBeNull();
  const { round } = (await seats[1].send('PATCH', '/seat', { isReady: true })).body;
  return { path, seats, round };
}

test('a full, unknown or expired room says so', async () => {
  const path = await openRoom();
  const first = await sit(path);
  expect((await sit(path.toLowerCase(), undefined, first.token)).side).toBe(0);
  const second = await sit(path);
  expect((await sit(path)).error.code).toBe('room_full');
  await second.send('DELETE', '/seat');
  expect((await sit(path)).side).toBe(1);
  expect((await sit('/api/races/NOWHERE')).error.code).toBe('not_found');

  await openDatabase(site.storage.env);
  await clearIdleRooms(Date.now() + 29 * 60_000);
  expect((await sit(path)).error.code).toBe('room_full');
  await clearIdleRooms(Date.now() + 31 * 60_000);
  expect((await sit(path)).error.code).toBe('expired');
});

test('no one but its newest visit can act for a seat, and the room shows no token', async () => {
  const { path, seats } = await startRace();
  const stranger = new Visitor(site);
  for (const headers of [{}, { 'kuvid-seat': `${randomUUID()}.1` }, { 'kuvid-seat': '.1' }]) {
    const batch = { seq: 1, throughTick: 1, commands: [[0, { type: 'fire' }]] };
    expect((await stranger.send('POST', `${path}/batches?round=1`, batch, headers)).status).toBe(403);
    expect((await stranger.send('DELETE', `${path}/seat`, undefined, headers)).status).toBe(403);
  }
  await sit(path, undefined, seats[0].token);
  expect((await seats[0].batch(1, 0)).body.error.code).toBe('replaced');
  const seen = await stranger.get(path);
  expect(seen.room.round).toMatchObject({ lanes: [{ seq: 0 }, { seq: 0 }] });
  expect(JSON.stringify(seen)).not.toMatch(/token|account/i);
});

test('the logs decide, whatever a client claims and however its batches arrive', async () => {
  const { path, seats, round } = await startRace(await new Visitor(site).signUp('Ada'));
  const [winner, idler] = seats;
  const { ticks, commands, state } = botPlay(games.kuvid, config, round.seed);
  const half = Math.floor(ticks / 2);
  const early = commands.filter(([tick]) => tick < half);
  const late = commands.filter(([tick]) => tick >= half);
  await sleep(round.startAt + (ticks * 1000) / 60 - Date.now() - 1500);

  expect((await winner.batch(2, ticks, late)).body.error.code).toBe('out_of_order');
  expect((await winner.batch(1, half, [[half, { type: 'fire' }]])).status).toBe(400);
  expect((await winner.batch(1, half, [[0, { type: 'win' }]])).status).toBe(400);
  await Promise.all([winner.batch(1, half, early), winner.batch(1, half, early)]);
  await winner.batch(2, ticks, late);
  await winner.batch(1, half, early);
  const boast = {
    seq: 1,
    throughTick: ticks - 1,
    commands: [],
    hasWon: true,
    isOver: true,
    score: 99,
    result: { winner: 1 },
  };
  expect((await idler.send('POST', '/batches?round=1', boast)).body.round.result).toBeUndefined();
  expect((await idler.batch(2, ticks)).body.round.result).toEqual({ winner: 0, reason: 'goal' });
  expect((await idler.visitor.get(path)).logs[0].commands).toEqual(commands);

  const [run] = (await winner.visitor.get('/api/runs')).runs;
  expect(run).toMatchObject({
    race: { outcome: 'won', rival: 'Guest 2' },
    score: games.kuvid.score(state),
    ranked: false,
  });
  const { recording } = await idler.visitor.get(`/api/runs/${run.id}`);
  expect((await winner.visitor.send('POST', '/api/runs', { recording })).body.id).toBe(run.id);

  for (const seat of seats) await seat.send('PATCH', '/seat', { isReady: true });
  expect((await idler.visitor.get(path)).room.round).toMatchObject({
    number: 2,
    lanes: [{ seq: 0 }, { seq: 0 }],
  });
});

test('a deleted account’s name leaves its rival’s history, on every device', async () => {
  const leaver = await new Visitor(site).signUp();
  const stayer = await new Visitor(site).signUp();
  const { seats } = await startRace(leaver, stayer);
  await seats[0].send('DELETE', '/seat');
  const { runs, cursor } = await stayer.get('/api/runs');
  expect(runs).toMatchObject([{ race: { outcome: 'won', rival: leaver.name } }]);

  await leaver.send('DELETE', '/api/account', { password: PASSWORD });
  const nameless = [{ ...runs[0], race: { outcome: 'won', rival: 'a deleted player' } }];
  expect((await stayer.get('/api/runs')).runs).toEqual(nameless);
  const news = await stayer.get(`/api/runs?after=${cursor}`);
  expect(news.runs).toEqual(nameless);
  expect((await stayer.get(`/api/runs?after=${news.cursor}`)).runs).toEqual([]);
});

test('a whole game sent during the countdown forfeits, and the stream tells the rival', async () => {
  const { path, seats, round } = await startRace();
  const stream = (await fetch(`${site.url}${path}/events`)).body.pipeThrough(new TextDecoderStream());
  const { ticks, commands } = botPlay(games.kuvid, config, round.seed);
  await seats[0].batch(1, ticks, commands);
  let heard = '';
  for await (const text of stream) if ((heard += text).includes('"result"')) break;
  expect(heard).toContain('"result":{"winner":1,"reason":"forfeit"}');
});

test('an uploaded race counts only if its logs show its result, and a saved one keeps both fields', async () => {
  const player = await new Visitor(site).signUp();
  const played = botRace(['easy', 'hard'], 1);
  const [own, rival] = played.map(toRecording);
  const upload = async (result) =>
    (await player.send('POST', '/api/runs', { recording: { format: 1, seats: [own, rival], result } }))
      .status;
  expect(await upload({ winner: 0, reason: 'goal' })).toBe(422);
  expect(await upload({ winner: 0, reason: 'forfeit' })).toBe(422);
  expect(await upload({ winner: 1, reason: 'goal' })).toBe(200);
  expect((await player.get('/api/runs')).runs).toMatchObject([{ race: { outcome: 'lost' } }]);

  const path = `/api/saves/${randomUUID()}`;
  const [first, second] = botRace(['easy', 'hard'], 1, {}, 600).map(toRecording);
  const recording = { ...first, rival: second };
  await player.send('PUT', path, { name: 'Race', revision: 0, recording });
  expect((await player.get(path)).recording).toEqual(recording);
});

test('a batch that arrives after its sender has left is answered with the result', async () => {
  const visitor = new Visitor(site);
  const room = await visitor.send('POST', '/api/races', { game: 'kuvid', config: { mode: 'online' } });
  const path = `/api/races/${room.body.code}`;
  const tokens = ['a'.repeat(20), 'b'.repeat(20)];
  for (const token of tokens) {
    await visitor.send('POST', `${path}/seat`, { token });
    await visitor.send('PATCH', `${path}/seat`, { isReady: true }, { 'kuvid-seat': `${token}.1` });
  }
  const seat = { 'kuvid-seat': `${tokens[0]}.1` };
  await visitor.send('DELETE', `${path}/seat`, undefined, seat);
  const batch = { seq: 1, throughTick: 0, commands: [] };
  expect(await visitor.send('POST', `${path}/batches?round=1`, batch, seat)).toMatchObject({
    status: 200,
    body: { round: { result: { winner: 1, reason: 'forfeit' } } },
  });
});
