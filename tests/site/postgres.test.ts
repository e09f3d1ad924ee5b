import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fromManual } from '../server/manual';
import { ownSite, ownStorage } from '../server/own-site';
import { midGame } from '../server/shared-site';
import { onPostgres } from '../server/site';
import { Visitor } from '../server/visitor';

const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 200 });

/** A way to the database whose open connections can go silent, as in a failover, while new ones work. */
async function mutableRoute(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(target);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void (relay.close(), sockets.forEach((socket) => socket.destroy())));
  url.port = relay.address().port;
  return { url: url.href, mute: () => sockets.forEach((socket) => socket.unpipe().pause()) };
}

describe('on PostgreSQL', () => {
  test('when open connections go silent, requests are answered, health comes back, and so does LISTEN', async () => {
    const { DATABASE_URL } = await ownStorage();
    const route = await mutableRoute(DATABASE_URL);
    const site = await ownSite({ DATABASE_URL: route.url });
    const player = await new Visitor(site).signUp();

    const database = new URL(DATABASE_URL).pathname.slice(1);
    const listeners = async () =>
      (
        await onPostgres(
          `select from pg_stat_activity where datname = '${database}' and query like 'LISTEN%'`,
        )
      ).rowCount;
    await eventually(async () => expect(await listeners()).toBe(1));

    route.mute();
    const answers = await Promise.all(Array.from({ length: 12 }, () => player.send('GET', '/api/saves')));
    expect(answers.map(({ status }) => status)).toContain(503);
    await eventually(async () => expect(await player.get('/api/health')).toEqual({ status: 'ok' }));
    // The silent one is still open at the database's end.
    await eventually(async () => expect(await listeners()).toBe(2));
  });

  test.each([
    ['require', 200],
    ['verify-full', 503],
  ])('with a self-signed certificate, sslmode=%s does as in psql', async (mode, status) => {
    const site = await ownSite({ DATABASE_URL: `${(await ownStorage()).DATABASE_URL}?sslmode=${mode}` });
    expect((await fetch(`${site.url}/api/health`)).status).toBe(status);
  });

  test('the manual’s backup restores into an empty database, and over a used one', async () => {
    const first = await ownStorage();
    const second = await ownStorage();
    const player = await new Visitor(await ownSite(first)).signUp();
    await player.send('PUT', `/api/saves/${randomUUID()}`, {
      name: 'Mine',
      revision: 0,
      recording: midGame(),
    });
    const run = (command, env) =>
      execSync(command, { cwd: first.KUVID_DATA_DIR, env: { ...process.env, ...env } });
    run(fromManual(/`(pg_dump [^`]+)`/), first);
    for (let time = 0; time < 2; time++) run(fromManual(/`(pg_restore [^`]+)`/), second);
    player.site = await ownSite(second);
    expect((await player.get('/api/saves')).saves).toMatchObject([{ name: 'Mine' }]);
  });

  test('where libsql has no build, PostgreSQL works, and SQLite says what to do', async () => {
    const { KUVID_DATA_DIR, DATABASE_URL } = await ownStorage();
    // The package holds none of libsql's binaries, and here none is installed beside it.
    cpSync('dist', `${KUVID_DATA_DIR}/dist`, { recursive: true });
    const options = { command: `${KUVID_DATA_DIR}/dist/kuvid.js` };
    const player = await new Visitor(await ownSite({ DATABASE_URL }, options)).signUp();
    expect(await player.get('/api/saves')).toEqual({ saves: [], deleted: [] });
    expect((await ownSite({ KUVID_DATA_DIR }, options)).log).toMatch(/does not load on .* Set DATABASE_URL/);
  });
});
