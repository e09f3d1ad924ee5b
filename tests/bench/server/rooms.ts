// 1,000 players (PLAYERS) race in KuVid, in rooms of 40 and then in rooms of 8. Each room shares one address.
// DIFFICULTY=hard doubles what falls.
import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { progressOf } from '@/game/engine/match';
import { advance, isOver, startPlaythrough } from '@/game/engine/playthrough';
import { rank } from '@/game/engine/ranking';
import { replayTo } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { Pictured, PICTURED_RIVALS } from '@/lib/client/rooms/pictured';
import { Guest, makeRoom, until } from '../../server/room-client';

import { cpuMs, onBothDatabases, percentiles } from './parts/crowd';

// The bots share one heap, so collecting it in full would stop them all at once, as nothing stops real players.
setFlagsFromString('--heap-growing-percent=2000');

const PLAYERS = Number(process.env.PLAYERS ?? 1000);
const SECONDS = Number(process.env.SECONDS_OF_PLAY ?? 60);
const PULSE_MS = 50;
const { kuvid } = games;
const SEED = 1;
const config = kuvid.config.parse({
  mode: 'online',
  difficulty: process.env.DIFFICULTY,
  seconds: SECONDS,
  cure: 50,
});
const choice = { game: 'kuvid', config, seed: SEED };

/** Bots play beforehand, since all of them at once would leave the server none of this machine. */
const scripts = Array.from({ length: 16 }, (_, index) => {
  const played = startPlaythrough(kuvid, config, SEED);
  const bot = kuvid.race.createRival({ rival: index % 2 ? 'hard' : 'normal' }, index);
  while (!isOver(played)) advance(played, bot(played.state));
  return played.commands;
});

/** Gives a bot's commands at their ticks, with any attacks that come, and sends them as a page does. */
function startPlayer(guest, index, script) {
  const log = { commands: [], throughTick: 0 };
  const playedAt = new Map();
  let [next, received] = [0, 0];
  const pictured = new Pictured(PICTURED_RIVALS);
  const follow = () => {
    const scores = guest.room.round.entrants.map((_, field) => guest.standings.scores[field] ?? 0);
    if (pictured.update(scores, index)) guest.follow(pictured.fields);
  };
  const pulse = () => {
    const [clock, now] = [guest.clock, performance.now()];
    const { attacks } = guest.room.round.entrants[index];
    for (; log.throughTick < Math.min(clock, 60 * SECONDS); log.throughTick++) {
      const tick = log.throughTick;
      for (; received < attacks.length; received++)
        log.commands.push([
          tick,
          { type: 'incoming', number: received + 1, attack: attacks[received].attack },
        ]);
      while (script[next]?.[0] === tick) log.commands.push(script[next++]);
      // The moment at which a page would have played this tick.
      if (log.commands.at(-1)?.[0] === tick) playedAt.set(tick, now - ((clock - tick) * 1000) / 60);
    }
    guest.upload(log);
  };
  return { log, playedAt, pulse, follow };
}

function checkResult({ guests, players }) {
  const truth = players.map(({ log }) => {
    const played = startPlaythrough(kuvid, config, SEED);
    replayTo(played, log.commands, log.throughTick);
    return progressOf(played);
  });
  for (const { room } of guests) {
    assert.deepEqual(room.round.ranking, rank(truth));
    assert.deepEqual(
      room.round.entrants.map(({ forfeit, result }) => forfeit ?? result.score),
      truth.map(({ score }) => score),
    );
  }
  return truth.reduce((sum, { ticks }) => sum + ticks / 60, 0);
}

async function fillRoom(site, number, seats) {
  const code = await makeRoom(site, choice);
  const headers = { 'x-forwarded-for': `10.0.${number}.1` };
  const host = await Guest.enter(site, code, { headers });
  const others = await Promise.all(
    Array.from({ length: seats - 1 }, () => Guest.enter(site, code, { headers })),
  );
  return [host, ...others].sort((one, other) => one.me.seat - other.me.seat);
}

async function race(guests, number, tally) {
  for (const { socket } of guests) socket.io.engine.on('data', ({ length }) => (tally.bytes += length));
  await guests[0].send({ type: 'start' });
  await until(() => guests.every(({ room, isCaughtUp }) => room.round && isCaughtUp));
  const players = guests.map((guest, index) =>
    startPlayer(guest, index, scripts[(number + index) % scripts.length]),
  );
  for (const [own, { socket }] of guests.entries())
    socket.on('update', ({ pieces }) => {
      const now = performance.now();
      for (const { field, commands } of pieces)
        if (field !== own)
          for (const [tick] of commands) tally.delays.push(now - players[field].playedAt.get(tick));
    });
  const timer = setInterval(() => players.forEach(({ pulse }) => pulse()), PULSE_MS);
  while (!guests.every(({ room }) => room.round.ranking)) {
    players.forEach(({ follow }) => follow());
    await sleep(500);
  }
  clearInterval(timer);
  return { guests, players };
}

/** Otherwise the first measurement would pay for compiling the server's code. */
async function warmUp(site) {
  const rooms = [];
  while (rooms.length < 10) rooms.push(await fillRoom(site, rooms.length, 40));
  const end = ([host]) => sleep(10_000).then(() => host.send({ type: 'end' }));
  await Promise.all(
    rooms.flatMap((guests, index) => [race(guests, index, { delays: [], bytes: 0 }), end(guests)]),
  );
  for (const guest of rooms.flat()) guest.close();
}

async function measure(name, site, seats) {
  const rooms = [];
  while (rooms.length * seats < PLAYERS) rooms.push(await fillRoom(site, rooms.length, seats));
  const tally = { delays: [], bytes: 0 };
  const before = cpuMs(site.pid);
  const races = await Promise.all(
    rooms.map((guests, index) => sleep((2000 * index) / rooms.length).then(() => race(guests, index, tally))),
  );
  const spent = cpuMs(site.pid) - before;
  for (const guest of rooms.flat()) guest.close();
  const playerSeconds = races.map(checkResult).reduce((sum, each) => sum + each);
  const [cpu, bytes] = [spent / playerSeconds, tally.bytes / playerSeconds];
  console.log(
    `${name}, rooms of ${seats}: every result right. A command is seen after: ${percentiles(tally.delays)}. ` +
      `A player-second takes ${cpu.toFixed(2)} ms of the server's CPU, and ${bytes.toFixed(0)} bytes`,
  );
  return { cpu, bytes };
}

await onBothDatabases(
  async ({ name, site }) => {
    await warmUp(site);
    const [large, small] = [await measure(name, site, 40), await measure(name, site, 8)];
    console.log(
      `  40 ÷ 8: CPU ${(large.cpu / small.cpu).toFixed(2)}, bytes ${(large.bytes / small.bytes).toFixed(2)}`,
    );
  },
  // As docs/hosting.md advises for this many players.
  { KUVID_TRUST_PROXY: '1', KUVID_MAX_ROOMS: '200', NODE_OPTIONS: '--max-semi-space-size=64' },
);
setFlagsFromString('--heap-growing-percent=0');
