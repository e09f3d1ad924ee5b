// 25 races at once, each played in real time by two bots that send batches and listen as browsers do.
import { strict as assert } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { advance, isOver, startPlaythrough } from '@/game/engine/playthrough';
import { incomingFor, progressOf } from '@/game/engine/match';
import { rank } from '@/game/engine/ranking';
import { toRaceResult } from '@/game/engine/two-player-formats';
import { games } from '@/game/registry';
import { client, onBothDatabases, percentiles } from './parts/crowd';

const RACES = 25;
const BATCH_MS = 150;
const { kuvid } = games;
const config = kuvid.config.parse({ mode: 'online', difficulty: 'hard', seconds: 60 });

async function takeSeat(site, path) {
  const token = randomUUID();
  const send = client(site, { 'kuvid-seat': `${token}.1` });
  const { side } = (await send('POST', `${path}/seat`, { token })).body;
  const seat = { side, send, round: null };
  const [stream] = await once(get(`${site.url}${path}/events`), 'response');
  createInterface(stream)
    .on('line', (line) => line && (seat.round = JSON.parse(line.slice('data: '.length)).room.round))
    .on('error', () => {});
  return Object.assign(seat, { stream });
}

async function drive(seat, path, times) {
  await seat.send('PATCH', `${path}/seat`, { isReady: true });
  while (!seat.round) await sleep(BATCH_MS);
  const { seed, startAt } = seat.round;
  const played = startPlaythrough(kuvid, config, seed);
  const bot = kuvid.race.createRival(config, seed + seat.side);
  let attacks = [];
  for (let seq = 1; !seat.round.result; seq++) {
    await sleep(BATCH_MS);
    while (!isOver(played) && played.ticks < ((Date.now() - startAt) * TICKS_PER_SECOND) / 1000)
      advance(played, [...incomingFor(played, attacks), ...bot(played.state)]);
    const batch = { seq, throughTick: played.ticks, commands: played.commands.splice(0) };
    const { status, body, ms } = await seat.send('POST', `${path}/batches?round=1`, batch);
    assert.equal(status, 200, body.error?.message);
    attacks = body.round.lanes[1 - seat.side].sent;
    times.push(ms);
  }
  seat.stream.destroy();
  return progressOf(played);
}

await onBothDatabases(async ({ name, site }) => {
  const times = [];
  const race = async () => {
    const { body } = await client(site)('POST', '/api/races', { game: 'kuvid', config });
    const path = `/api/races/${body.code}`;
    const seats = [await takeSeat(site, path), await takeSeat(site, path)];
    const result = toRaceResult(rank(await Promise.all(seats.map((seat) => drive(seat, path, times)))));
    for (const { round } of seats) assert.deepEqual(round.result, result);
  };
  await Promise.all(Array.from({ length: RACES }, race));
  console.log(`${name}: ${RACES} races, every result right; ${times.length} batches, ${percentiles(times)}`);
});
