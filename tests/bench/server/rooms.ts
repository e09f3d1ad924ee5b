// 400 players race in KuVid in rooms of eight, with 100 spectators. Then the same batches go through a bare relay.
// DIFFICULTY=hard doubles what falls.
import { strict as assert } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { progressOf } from '@/game/engine/match';
import { advance, isOver, startPlaythrough } from '@/game/engine/playthrough';
import { rank } from '@/game/engine/ranking';
import { replayTo } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { openSocket } from '@/lib/client/rooms/connection';
import { Guest, makeRoom, until } from '../../server/room-client';
import { freePort } from '../../server/site';
import { cpuMs, onBothDatabases, percentiles } from './parts/crowd';

const ROOMS = Number(process.env.ROOMS ?? 50);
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

/** Bots play beforehand, since 400 at once would leave the server none of this machine. */
const scripts = Array.from({ length: 16 }, (_, index) => {
  const played = startPlaythrough(kuvid, config, SEED);
  const bot = kuvid.race.createRival({ rival: index % 2 ? 'hard' : 'normal' }, index);
  while (!isOver(played)) advance(played, bot(played.state));
  return played.commands;
});

/** Gives a bot's commands at their ticks, with any attacks that come, and sends them as a page does. */
function startPlayer(guest, index, script, tape) {
  const log = { commands: [], throughTick: 0 };
  const playedAt = new Map();
  let [next, received] = [0, 0];
  guest.socket.onAnyOutgoing(
    (_, message) => message.type === 'batch' && tape.push([performance.now(), message]),
  );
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
  return { log, playedAt, pulse };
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

async function fillRoom(site, number) {
  const code = await makeRoom(site, choice);
  const guests = [];
  for (let index = 0; index < 10; index++)
    guests.push(await Guest.enter(site, code, { headers: { 'x-forwarded-for': `10.0.${number}.${index}` } }));
  return { guests, tapes: guests.map(() => []) };
}

async function race({ guests, tapes }, number, delays) {
  await guests[0].send({ type: 'start' });
  await until(() => guests.every(({ room, isCaughtUp }) => room.round && isCaughtUp));
  const players = guests
    .slice(0, 8)
    .map((guest, index) =>
      startPlayer(guest, index, scripts[(number + index) % scripts.length], tapes[index]),
    );
  for (const [own, { socket }] of guests.entries())
    socket.on('update', ({ pieces }) => {
      const now = performance.now();
      for (const [index, { commands }] of pieces.entries())
        if (index !== own)
          for (const [tick] of commands) delays.push(now - players[index].playedAt.get(tick));
    });
  const timer = setInterval(() => players.forEach(({ pulse }) => pulse()), PULSE_MS);
  while (!guests.every(({ room }) => room.round.ranking)) await sleep(500);
  clearInterval(timer);
  return { guests, players };
}

/** Sends what each client sent, at the same pace. Gives the relay's processor time. */
async function relay(rooms) {
  const port = await freePort();
  const server = spawn(process.execPath, [new URL('parts/relay.js', import.meta.url).pathname, port]);
  await once(server.stdout, 'data');
  const clients = rooms.flatMap(({ tapes }, code) =>
    tapes.map((tape) => ({
      tape,
      socket: openSocket(`http://127.0.0.1:${port}`, { auth: { code: `room ${code}` } }).connect(),
    })),
  );
  await until(() => clients.every(({ socket }) => socket.connected));
  const shift = performance.now() - Math.min(...clients.map(({ tape }) => tape[0]?.[0] ?? Infinity));
  const before = cpuMs(server.pid);
  while (clients.some(({ tape }) => tape.length > 0)) {
    for (const { tape, socket } of clients)
      while (tape[0]?.[0] + shift <= performance.now()) socket.emit('message', tape.shift()[1]);
    await sleep(10);
  }
  const spent = cpuMs(server.pid) - before;
  for (const { socket } of clients) socket.disconnect();
  server.kill();
  return spent;
}

await onBothDatabases(
  async ({ name, site }) => {
    const rooms = [];
    for (let number = 0; number < ROOMS; number += 10)
      rooms.push(
        ...(await Promise.all(Array.from({ length: 10 }, (_, index) => fillRoom(site, number + index)))),
      );
    const delays = [];
    const before = cpuMs(site.pid);
    const races = await Promise.all(
      rooms.map((room, index) => sleep(37 * index).then(() => race(room, index, delays))),
    );
    const spent = cpuMs(site.pid) - before;
    for (const { guests } of rooms) guests.forEach((guest) => guest.close());
    const playerSeconds = races.map(checkResult).reduce((sum, each) => sum + each);
    console.log(
      `${name}: ${8 * rooms.length} players, every result right. A command is seen after: ${percentiles(delays)}`,
    );
    // With a peer, that is the comparison.
    const ratio = process.env.PEER
      ? ''
      : `, ${(spent / (await relay(rooms))).toFixed(2)} times a bare relay's`;
    console.log(`  ${(spent / playerSeconds).toFixed(2)} ms of the server's CPU a player-second${ratio}`);
  },
  { KUVID_TRUST_PROXY: '1' },
);
