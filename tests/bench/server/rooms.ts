// 400 players race in KuVid in rooms of eight, with 100 spectators. Then the same batches go through a bare relay.
import { strict as assert } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { incomingFor, progressOf } from '@/game/engine/match';
import { advance, isOver, startPlaythrough } from '@/game/engine/playthrough';
import { rank } from '@/game/engine/ranking';
import { games } from '@/game/registry';
import { openSocket } from '@/lib/client/rooms/connection';
import { Guest, makeRoom, until } from '../../server/room-client';
import { freePort } from '../../server/site';
import { onBothDatabases, percentiles } from './parts/crowd';

const ROOMS = Number(process.env.ROOMS ?? 50);
const SECONDS = 60;
const PULSE_MS = 50;
const { kuvid } = games;
const choice = { game: 'kuvid', config: { difficulty: 'hard', seconds: SECONDS, cure: 50 } };

/** Of a process and all its threads, on Linux. */
function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

/** Plays a field as a page does, and notes when each tick with a command was played. */
function startPlayer(guest, index, tape) {
  const { config, seed } = guest.room.round.terms;
  const played = startPlaythrough(kuvid, config, seed);
  const bot = kuvid.race.createRival({ rival: index % 2 ? 'hard' : 'normal' }, seed + index);
  const playedAt = new Map();
  guest.socket.onAnyOutgoing(
    (_, message) => message.type === 'batch' && tape.push([performance.now(), message]),
  );
  const pulse = () => {
    const attacks = guest.room.round.entrants[index].attacks.map(({ attack }) => attack);
    while (!isOver(played) && played.ticks < guest.clock) {
      const commands = [...incomingFor(played, attacks), ...bot(played.state)];
      // In a page it would have been given at any moment since the last pulse.
      if (commands.length > 0)
        playedAt.set(played.ticks, performance.now() - ((guest.clock - played.ticks) * 1000) / 60);
      advance(played, commands);
    }
    guest.upload({ commands: played.commands, throughTick: played.ticks });
  };
  return { played, playedAt, pulse };
}

async function fillRoom(site, number) {
  const code = await makeRoom(site, choice);
  const guests = [];
  for (let index = 0; index < 10; index++)
    guests.push(await Guest.enter(site, code, { headers: { 'x-forwarded-for': `10.0.${number}.${index}` } }));
  return { guests, tapes: guests.map(() => []) };
}

async function race({ guests, tapes }, delays) {
  await guests[0].send({ type: 'start' });
  await until(() => guests.every(({ room, isCaughtUp }) => room.round && isCaughtUp));
  const players = guests.slice(0, 8).map((guest, index) => startPlayer(guest, index, tapes[index]));
  for (const [own, { socket }] of guests.entries())
    socket.on('update', ({ pieces }) => {
      const now = performance.now();
      for (const [index, { commands }] of pieces.entries())
        if (index !== own)
          for (const [tick] of commands) delays.push(now - players[index].playedAt.get(tick));
    });
  const timer = setInterval(() => players.forEach(({ pulse }) => pulse()), PULSE_MS);
  await until(() => guests.every(({ room }) => room.round.ranking), 3 * SECONDS);
  clearInterval(timer);
  const truth = players.map(({ played }) => progressOf(played));
  for (const {
    room: { round },
  } of guests) {
    assert.deepEqual(round.ranking, rank(truth));
    assert.deepEqual(
      round.entrants.map(({ forfeit, result }) => forfeit ?? result.score),
      truth.map(({ score }) => score),
    );
  }
  return truth.reduce((sum, { ticks }) => sum + ticks / 60, 0);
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
    const seconds = await Promise.all(
      rooms.map((room, index) => sleep(37 * index).then(() => race(room, delays))),
    );
    const spent = cpuMs(site.pid) - before;
    for (const { guests } of rooms) guests.forEach((guest) => guest.close());
    const playerSeconds = seconds.reduce((sum, each) => sum + each);
    console.log(
      `${name}: ${8 * rooms.length} players, every result right. A command is seen after: ${percentiles(delays)}`,
    );
    const bare = await relay(rooms);
    console.log(
      `  ${(spent / playerSeconds).toFixed(2)} ms of the server's CPU a player-second, ${(spent / bare).toFixed(2)} times a bare relay's`,
    );
  },
  { KUVID_TRUST_PROXY: '1' },
);
