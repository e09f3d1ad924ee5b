// One address floods the site in each of several ways, while an ordinary player at another goes on. Linux only.
// FLOODS=pages,rooms picks some.
import { strict as assert } from 'node:assert';
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Guest, makeRoom, until } from '../../server/room-client';
import { midGame } from '../../server/shared-site';
import { Visitor } from '../../server/visitor';
import { accountRow, cookieOf, onBothDatabases } from './parts/crowd';
import { FLOODS } from './parts/floods';

const SECONDS = 5;
const headers = { 'x-forwarded-for': '198.51.100.1' };
const recording = midGame(3600);
const memoryMb = (pid) => /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

/** What the player does, in turn. */
async function ordinaryPlayer(site, cookie) {
  const player = new Visitor(site, { ...headers, cookie, accept: 'text/html' });
  const get = async (path) => assert.equal((await player.send('GET', path)).status, 200);
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(await player.get('/play/kuvid'));
  const code = await makeRoom(site, { game: 'kuvid', config: { seconds: 1800 } });
  const racers = [await Guest.enter(site, code, { headers }), await Guest.enter(site, code, { headers })];
  await racers[0].send({ type: 'start' });
  const commands = [];
  racers[0].play(1, () => commands.splice(0));
  racers[1].play();
  await until(() => racers[0].clock > 0);
  const path = `/api/saves/${randomUUID()}`;
  let revision = 0;
  const deeds = {
    page: () => get('/play/kuvid').then(() => get(script)),
    async save() {
      ({ revision } = (await player.send('PUT', path, { name: 'Mine', revision, recording })).body);
      assert(revision);
    },
    async join() {
      const guest = await Guest.enter(site, (await player.send('POST', '/api/rooms', {})).body.code, {
        headers,
      });
      guest.close();
      assert.equal(guest.fault, undefined);
    },
    /** Until the rival has a command that is given now. */
    async race() {
      const count = racers[1].logs[0].commands.length;
      commands.push({ type: 'switch' });
      await until(() => racers[1].logs[0].commands.length > count);
      assert.equal(racers[1].room.round.ranking, undefined);
    },
  };
  return { deeds, leave: () => racers.forEach((racer) => racer.close()) };
}

/** The slowest of each deed in ms, and the server's most memory. */
async function measure(site, deeds) {
  const worst = { page: 0, save: 0, join: 0, race: 0, MB: 0 };
  const watch = setInterval(() => (worst.MB = Math.max(worst.MB, Math.round(memoryMb(site.pid)))), 50);
  for (const end = performance.now() + 1000 * SECONDS; performance.now() < end; await sleep(400))
    for (const [name, deed] of Object.entries(deeds)) {
      const since = performance.now();
      await deed();
      worst[name] = Math.max(worst[name], Math.round(performance.now() - since));
    }
  clearInterval(watch);
  return worst;
}

async function signUpClass(site) {
  const since = performance.now();
  await Promise.all(
    Array.from({ length: 40 }, () => new Visitor(site, { 'x-forwarded-for': '203.0.113.1' }).signUp()),
  );
  return ((performance.now() - since) / 1000).toFixed(1);
}

await onBothDatabases(
  async ({ name, site, db }) => {
    await db.insertInto('accounts').values(['player', 'hog'].map(accountRow)).execute();
    const { deeds, leave } = await ordinaryPlayer(site, await cookieOf('player'));
    for (const deed of Object.values(deeds)) await deed();
    const quiet = await measure(site, deeds);
    const rows = { quiet };
    const check = (worst) =>
      Object.keys(deeds).every((key) => worst[key] <= Math.max(500, 3 * quiet[key])) && worst.MB < 600;

    for (const [index, flood] of (process.env.FLOODS?.split(',') ?? Object.keys(FLOODS)).entries()) {
      // In a process of its own, so that its work is not in the player's times.
      const hog = fork(new URL('parts/floods.ts', import.meta.url), [
        flood,
        site.url,
        `192.0.2.${index}`,
        await cookieOf('hog'),
      ]);
      await once(hog, 'message');
      const worst = await measure(site, deeds);
      rows[flood] = { ...worst, holds: check(worst) };
      hog.kill();
      await once(hog, 'exit');
    }
    const [seconds, worst] = await Promise.all([signUpClass(site), measure(site, deeds)]);
    rows['a class'] = { ...worst, holds: check(worst) };
    leave();
    console.log(
      `${name}: a class of 40 is signed up and in within ${seconds} s. The player's slowest, in ms:`,
    );
    console.table(rows);
  },
  { KUVID_TRUST_PROXY: '1' },
);
