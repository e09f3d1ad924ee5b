// What a host sets, and what they see of the site.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { routeName } from '@/lib/server/http/metrics';
import { kuvid } from '../server/command';
import { ownSite, ownStorage } from '../server/own-site';
import { Guest, makeRoom, until } from '../server/room-client';
import { finished } from '../server/shared-site';
import { PASSWORD, Visitor } from '../server/visitor';

const TOKEN = 'sixteen-or-more-letters';

test('with sign-ups and guests’ challenges closed, accounts go on as before', async () => {
  const env = await ownStorage();
  const player = await new Visitor(await ownSite(env)).signUp();
  const site = await ownSite({ ...env, KUVID_SIGN_UPS: ' Off', KUVID_GUEST_CHALLENGES: 'false' });
  const guest = new Visitor(site);
  await expect(guest.signUp()).rejects.toThrow('takes no new accounts');
  expect(await guest.get('/sign-in')).not.toContain('Create an account');
  expect((await guest.get('/api/challenges')).isClosed).toBe(true);
  const share = () => guest.send('POST', '/api/challenges', { recording: finished(1), name: 'Ann' });
  expect(await share()).toMatchObject({ status: 403, body: { error: { code: 'closed' } } });
  expect(await guest.signIn(player.name)).toBeNull();
  expect((await share()).status).toBe(201);
});

test('metrics need their token, and count requests, checks, rooms and sockets', async () => {
  const env = await ownStorage();
  const read = (site, token) =>
    new Visitor(site).send('GET', '/metrics', undefined, { authorization: `Bearer ${token}` });
  expect((await read(await ownSite(env), '')).status).toBe(404);
  const site = await ownSite({ ...env, KUVID_METRICS_TOKEN: TOKEN });
  for (const wrong of ['', `${TOKEN}s`]) expect((await read(site, wrong)).status).toBe(401);

  const code = await makeRoom(site);
  const guests = [await Guest.enter(site, code), await Guest.enter(site, code)];
  const player = await new Visitor(site).signUp();
  for (const id of ['one', 'two']) await player.get(`/api/runs/${id}`);
  expect((await read(site, TOKEN)).body.split('\n')).toEqual(
    expect.arrayContaining([
      'kuvid_request_seconds_count{method="GET",route="/api/runs/*",status="404"} 2',
      'kuvid_checks_waiting{kind="run"} 0',
      'kuvid_rooms 1',
      'kuvid_sockets 2',
    ]),
  );
  for (const guest of guests) guest.close();
  const uploads = [1, 2, 3].map((seed) => player.send('POST', '/api/runs', { recording: finished(seed) }));
  await until(async () => /waiting{kind="run"} [1-3]/.test((await read(site, TOKEN)).body));
  await Promise.all(uploads);
});

test('the log is a line of JSON for each event, with no password, cookie, code or token', async () => {
  const env = { ...(await ownStorage()), KUVID_METRICS_TOKEN: TOKEN, KUVID_LOG_LEVEL: 'Debug' };
  const site = await ownSite(env);
  const player = await new Visitor(site).signUp();
  const room = await makeRoom(site);
  const secrets = [PASSWORD, TOKEN, room, player.recoveryCode, ...player.cookies.values()];
  await player.get(`/room/${room}?password=${PASSWORD}`);
  await player.send('GET', '/api/auth/session', undefined, { cookie: `next-auth.session-token=${TOKEN}` });
  await player.send('GET', '/metrics', undefined, { authorization: `Bearer ${TOKEN}` });
  await site.stop();

  const lines = site.log.slice(site.log.indexOf('{')).trim().split('\n').map(JSON.parse);
  expect(lines).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ level: 'debug', method: 'GET', route: '/room/*', status: 200 }),
      expect.objectContaining({
        msg: 'Started',
        database: env.DATABASE_URL?.replace('kuvid@', '') ?? `${env.KUVID_DATA_DIR}/kuvid.sqlite`,
      }),
      expect.objectContaining({ level: 'warn', code: 'JWT_SESSION_ERROR' }),
    ]),
  );
  expect(secrets.filter((secret) => site.log.includes(secret))).toEqual([]);
});

test('every page has a name in logs and metrics, which holds no id', () => {
  const files = readdirSync('app', { recursive: true }).filter((file) => /(^|\/)page\.tsx$/.test(file));
  for (const file of files) {
    const path = `/${file.replace(/\/?\w+\.tsx?$/, '')}`;
    expect(routeName({ originalUrl: `${path}?query` })).toBe(path.replaceAll(/\[.*?]/g, '*'));
  }
  expect(routeName({ originalUrl: '/api/no/such/route' })).toBe('other');
});

test('every command has help', async () => {
  const explain = async (...path) => {
    const help = await kuvid({}, ...path, '--help');
    expect(help).toContain(`Usage: ${['kuvid', ...path].join(' ')} `);
    const names = help.split('Commands:')[1]?.match(/(?<=^  )(?!help)[a-z-]+/gm) ?? [];
    return [path.join(' '), ...(await Promise.all(names.map((name) => explain(...path, name)))).flat()];
  };
  expect(await explain()).toEqual(
    expect.arrayContaining(['player rename', 'run remove', 'copy-to-postgres']),
  );
});
