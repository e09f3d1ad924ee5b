import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { version } from '@/package.json';
import { ownSite, ownStorage } from '../server/own-site';
import { midGame } from '../server/shared-site';
import { bareEnv, COMMAND, freePort } from '../server/site';
import { Visitor } from '../server/visitor';

const run = (args, env = {}) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', env: { ...bareEnv, ...env } });
const save = { name: 'Mine', revision: 0, recording: midGame() };

test('the command explains itself, and names a bad option', () => {
  expect(run(['--version']).stdout).toBe(`${version}\n`);
  expect(run(['--help']).stdout).toMatch(/--port.*--host.*--data-dir/s);
  for (const [args, env, reason] of [
    [['--port', '70000'], {}, /from 1 to 65535/],
    [['--prot', '80'], {}, /Unknown option '--prot'/],
    [['--data-dir', `${COMMAND}/inside`], {}, /cannot be written to/],
    [['bakup', 'file'], {}, /no command “bakup”/],
    [['player', 'rename', 'Ada'], {}, /Missing required argument 'new-name'/],
    [[], { KUVID_SIGN_UPS: 'maybe' }, /must be 1, 0 or providers/],
    [[], { NEXTAUTH_URL: 'arcade.example.org' }, /NEXTAUTH_URL must be/],
  ]) {
    expect(run(args, env)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
  }
});

test('two instances that start together on one database serve the same user', async () => {
  const env = await ownStorage();
  const [one, other] = await Promise.all([ownSite(env), ownSite(env)]);
  const player = await new Visitor(one).signUp();
  const path = `/api/saves/${randomUUID()}`;
  await player.send('PUT', path, save);
  player.site = other;
  expect(await player.get(path)).toEqual({ ...save, revision: 1 });
});

test('a shutdown answers the request under way, and a sign-in outlives it', async () => {
  const env = await ownStorage();
  const player = await new Visitor(await ownSite(env)).signUp();
  const path = `/api/saves/${randomUUID()}`;
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const bytes = Buffer.from(JSON.stringify(save));
  const answer = player.send('PUT', path, readable);
  await writer.write(bytes.subarray(0, 10));
  await player.get('/api/saves');
  const exit = player.site.stop();
  await sleep(200);
  await writer.write(bytes.subarray(10));
  await writer.close();
  expect((await answer).status).toBe(200);
  expect(await exit).toBe(0);

  player.site = await ownSite(env);
  expect((await player.get(path)).revision).toBe(1);
});

test('pages allow their own scripts only, and cannot be framed', async () => {
  const visitor = new Visitor(await ownSite(await ownStorage()));
  const nonces = new Set();
  for (const path of ['/', '/', '/play/kuvid', '/profile', '/no-such-page']) {
    const { headers, body } = await visitor.send('GET', path);
    const [, nonce] = /script-src 'self' 'nonce-([^']+)';.*frame-ancestors 'none'/.exec(
      headers.get('content-security-policy'),
    );
    expect(
      body.match(/<script[^>]*>/g).filter((tag) => !tag.includes(nonce) && !tag.includes('src="/')),
    ).toEqual([]);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(5);
  expect(Object.keys(await visitor.get('/api/auth/providers'))).toEqual(['credentials']);
});

test('a page names the address that it was asked at, and scripts come as the build compressed them', async () => {
  const visitor = new Visitor(await ownSite({ ...(await ownStorage()), KUVID_TRUST_PROXY: '1' }));
  const page = async (path, host) =>
    (await visitor.send('GET', path, undefined, { 'x-forwarded-host': host })).body;
  expect(await page('/play/kuvid', 'one.example')).toContain('http://one.example/cards/kuvid.jpg');
  expect(await page('/play/kuvid', 'two.example')).not.toContain('one.example');
  const seeded = await page('/play/kuvid?seed=71', 'two.example');
  expect(seeded).toContain('game, seed 71');
  expect((await visitor.send('GET', '/play/nothing')).status).toBe(404);

  const [script] = /\/_next\/static\/[^"]+\.js/.exec(seeded);
  const bodies = new Set();
  for (const encoding of ['br', 'gzip', 'identity']) {
    const { headers, body } = await visitor.send('GET', script, undefined, { 'accept-encoding': encoding });
    expect(headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(headers.get('cache-control')).toContain('immutable');
    bodies.add(body);
  }
  expect(bodies.size).toBe(1);
});

test('behind a trusted proxy, cookies are secure, providers return to it, and addresses are told apart', async () => {
  const clients = {
    GITHUB_CLIENT_ID: 'a',
    GITHUB_CLIENT_SECRET: 'b',
    GOOGLE_CLIENT_ID: 'c',
    GOOGLE_CLIENT_SECRET: 'd',
  };
  const site = await ownSite({ ...(await ownStorage()), ...clients, KUVID_TRUST_PROXY: 'true' });
  const origin = 'https://arcade.example';
  const from = (address) =>
    new Visitor(site, {
      origin,
      'x-forwarded-host': 'arcade.example',
      'x-forwarded-proto': 'https',
      'x-forwarded-for': address,
    });
  const player = await from('192.0.2.1').signUp();
  expect(player.cookies.has('__Secure-next-auth.session-token')).toBe(true);
  expect((await player.get('/api/account')).account.name).toBe(player.name);
  expect(await player.get('/api/auth/providers')).toMatchObject({
    github: { callbackUrl: `${origin}/api/auth/callback/github` },
    google: { callbackUrl: `${origin}/api/auth/callback/google` },
  });
  for (let guess = 0; guess < 10; guess++)
    await from(`192.0.2.${guess}, 192.0.2.99`).signIn(player.name, 'wrong guess');
  expect(await from('192.0.2.99').signIn(player.name)).toMatch(/Too many/);
  expect(await from('192.0.2.1').signIn(player.name)).toBeNull();
});

test('with its database away, the site still serves the game and says what is wrong', async () => {
  const visitor = new Visitor(
    await ownSite({ DATABASE_URL: `postgres://kuvid@127.0.0.1:${await freePort()}/none` }),
  );
  expect((await visitor.send('GET', '/play/kuvid')).status).toBe(200);
  expect(await visitor.send('GET', '/api/health')).toMatchObject({
    status: 503,
    body: { error: { code: 'unavailable' } },
  });
});
