import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { failure } from './failure';
import { kuvid, tryKuvid } from '../server/command';
import { ownSite, ownStorage } from '../server/own-site';
import { expectReleasedData, releasedFolder } from '../server/released-database';
import { until } from '../server/room-client';
import { finished, midGame } from '../server/shared-site';
import { Visitor } from '../server/visitor';

const FIXTURE = 'tests/fixtures/backups/1.gz';
const save = { name: 'Line\u2028break 🌙', revision: 0, recording: midGame() };

test('a running site is backed up, and restored into another that is running, with its sign-ins', async () => {
  const [from, to] = [await ownStorage(), await ownStorage()];
  const file = `${from.KUVID_DATA_DIR}/my backup.gz`;
  const player = await new Visitor(await ownSite(from)).signUp();
  const path = `/api/saves/${randomUUID()}`;
  await player.send('PUT', path, save);
  for (let seed = 0; seed < 30; seed++)
    await player.send('POST', '/api/runs', { recording: finished(seed, { seconds: 10 }) });
  await player.send('POST', '/api/challenges', { recording: finished(1) });
  const everything = () =>
    Promise.all(
      ['/api/account/export', '/api/leaderboards/kuvid?seconds=10'].map((each) => player.get(each)),
    );
  const before = await everything();

  let isDone = false;
  const backingUp = kuvid(from, 'backup', file).finally(() => (isDone = true));
  while (!isDone) expect((await player.send('POST', '/api/rooms', {})).status).toBe(201);
  expect(await backingUp).toContain('runs: 30 rows, written');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await tryKuvid(from, ['backup', file])).toMatchObject(failure(/Write over.*Nothing was changed/s));

  player.site = await ownSite(to);
  const other = await new Visitor(player.site).signUp();
  expect(await tryKuvid(to, ['restore', file])).toMatchObject(
    failure(/has 1 account\?.*Nothing was changed/s),
  );
  expect(await kuvid(to, 'restore', file, '--yes')).toContain('runs: 30 rows, checked');
  await until(async () => (await player.get('/api/account')).account);
  expect(await everything()).toEqual(before);
  expect((await other.get('/api/account')).account).toBeNull();
  expect((await player.send('PUT', path, { ...save, revision: 1 })).body).toEqual({ revision: 2 });
});

test('the released database is backed up as it is, and restores whole', async () => {
  const [released, to] = [await releasedFolder(), await ownStorage()];
  const file = `${to.KUVID_DATA_DIR}/backup`;
  await kuvid({}, 'backup', file, '--data-dir', released.KUVID_DATA_DIR);
  expect(gunzipSync(readFileSync(file)).toString()).toContain('"migration":"004 rooms"');
  await kuvid(to, 'restore', file);
  await expectReleasedData(await ownSite(to));
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'the released database is copied whole to PostgreSQL, if that is empty',
  async () => {
    const released = await releasedFolder();
    const env = { ...(await ownStorage()), ...released };
    expect(await kuvid(env, 'copy-to-postgres')).toMatch(/accounts: 2 rows, checked.*runs: 2 rows, checked/s);
    await expectReleasedData(await ownSite(env));
    expect(await tryKuvid(env, ['copy-to-postgres'])).toMatchObject(failure(/Use an empty one/));

    const player = await new Visitor(await ownSite(released)).signUp();
    const moved = { ...(await ownStorage()), ...released };
    await kuvid(moved, 'copy-to-postgres');
    player.site = await ownSite(moved);
    expect((await player.get('/api/account')).account.name).toBe(player.name);
    await expectReleasedData(player.site);
  },
);

test('a backup of format 1 restores, and one that is damaged changes nothing', async () => {
  const env = await ownStorage();
  await kuvid(env, 'restore', FIXTURE);
  const whole = readFileSync(FIXTURE);
  const edited = (...change) =>
    gzipSync(
      gunzipSync(whole)
        .toString()
        .replace(...change),
    );
  for (const [content, reason] of [
    [whole.subarray(0, -200), /damaged or cut short/],
    [edited('"name":"Ada"', '"name":"Eve"'), /“accounts” does not match its checksum/],
    [edited(/{"table":"saves".*/s, ''), /tables are missing: saves/],
    [edited('"migration":"0', '"migration":"9'), /newer version/],
    [readFileSync('tests/fixtures/databases/1.sqlite'), /not made by “kuvid backup”/],
    [gzipSync('{}'), /not made by “kuvid backup”/],
  ]) {
    const file = `${env.KUVID_DATA_DIR}/bad`;
    writeFileSync(file, content);
    expect(await tryKuvid(env, ['restore', file, '--yes'])).toMatchObject(failure(reason));
  }
  await expectReleasedData(await ownSite(env));
  expect(await kuvid(env, 'reports')).toMatch(/^1 .* challenge \w{8} +Guest 🌙$/m);
  expect(await kuvid(env, 'player', 'find', 'Bo')).toContain('suspended');
});

test('in the wrong folder, a command says so and makes no database', async () => {
  const { KUVID_DATA_DIR } = await ownStorage();
  for (const args of [['backup', `${KUVID_DATA_DIR}/file`], ['player', 'find'], ['reports']])
    expect(await tryKuvid({ KUVID_DATA_DIR }, args)).toMatchObject(failure(/There is no database at/));
  expect(readdirSync(KUVID_DATA_DIR)).toEqual([]);
});
