// These need Linux, root and PostgreSQL's programs, since they mount a small disk and restart a real server.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, openSync, readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cpuMs } from '../../bench/server/parts/crowd';
import { kuvid } from '../../server/command';
import { ownSite, ownStorage } from '../../server/own-site';
import { Guest, makeRoom, until } from '../../server/room-client';
import { finished, midGame } from '../../server/shared-site';
import { freshStorage, onPostgres, startSite } from '../../server/site';
import { Visitor } from '../../server/visitor';
import { smallDisk } from './small-disk';

const recording = midGame(6000);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

const control = (...words) => execFileSync('scripts/with-postgres.sh', ['--control', ...words]);
const countListeners = async () =>
  (await onPostgres("select from pg_stat_activity where query like 'LISTEN%'")).rowCount;

async function playerOn(env) {
  const player = await new Visitor(await startSite(env)).signUp();
  onTestFinished(() => player.site.stop());
  return player;
}

/** Keeps writing new saves, and notes what became of each. */
function writer(player) {
  const log = { kept: [], refusals: new Set(), isWriting: true };
  const write = async () => {
    while (log.isWriting) {
      const path = `/api/saves/${randomUUID()}`;
      const { status, body } = await player.send('PUT', path, { name: 'Mine', revision: 0, recording });
      if (status === 200) log.kept.push(path);
      else log.refusals.add(`${status} ${body.error.message}`);
      await sleep(80);
    }
  };
  const writing = Promise.all([write(), write(), write()]);
  log.moreAreKept = (before = log.kept.length) =>
    eventually(() => expect(log.kept.length).toBeGreaterThan(before + 5));
  log.expectAllKept = async () => {
    log.isWriting = false;
    await writing;
    for (const path of log.kept) expect((await player.get(path)).recording).toEqual(recording);
  };
  return log;
}

test.each(['fast', 'immediate'])(
  'a %s restart of PostgreSQL loses nothing, and rooms go on',
  async (mode) => {
    const { env, remove } = await freshStorage();
    onTestFinished(remove);
    const player = await playerOn(env);
    const code = await makeRoom(player.site);
    (await Guest.enter(player.site, code)).close();
    const log = writer(player);
    await log.moreAreKept();

    control('-m', mode, 'stop');
    await eventually(() => expect(log.refusals.size).toBe(1)).finally(() => control('start'));
    await log.moreAreKept();
    await log.expectAllKept();
    expect([...log.refusals]).toEqual(['503 The server cannot reach its storage just now.']);

    await eventually(async () => expect(await countListeners()).toBe(1));
    const guest = await Guest.enter(player.site, code);
    guest.close();
    expect(guest.room.members).toContainEqual(expect.objectContaining({ name: 'Guest 2' }));
  },
);

test('through a failover each instance keeps one listener, health tells of it, and rooms go on across instances', async () => {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  const sites = [await ownSite(env), await ownSite(env)];
  control('-m', 'fast', 'stop');
  execFileSync('install', [
    '-o',
    'postgres',
    '/dev/null',
    `${process.env.TEST_DATABASE_FOLDER}/data/standby.signal`,
  ]);
  control('start');
  try {
    await sleep(12_000);
    const name = new URL(env.DATABASE_URL).pathname.slice(1);
    expect(
      (await onPostgres(`select from pg_stat_activity where datname = '${name}'`)).rowCount,
    ).toBeLessThanOrEqual(4);
    expect((await new Visitor(sites[0]).get('/api/health')).error.message).toBe(
      'The server’s storage is read-only.',
    );
  } finally {
    control('promote');
  }
  await eventually(async () => expect(await countListeners()).toBe(2));
  await sleep(3000);
  expect(await countListeners()).toBe(2);
  const code = await makeRoom(sites[0]);
  const guests = [await Guest.enter(sites[0], code), await Guest.enter(sites[1], code)];
  onTestFinished(() => guests.forEach((guest) => guest.close()));
  await guests[0].send({ type: 'add-bot' });
  await until(() => guests[1].room.members.length === 3);
  expect(guests.map(({ fault }) => fault)).toEqual([undefined, undefined]);
});

test('what root restores belongs to the site’s user', async () => {
  const { KUVID_DATA_DIR } = await ownStorage();
  chownSync(KUVID_DATA_DIR, 1234, 1234);
  await kuvid({ KUVID_DATA_DIR }, 'restore', 'tests/fixtures/backups/1.gz');
  const owners = readdirSync(KUVID_DATA_DIR).map((file) => statSync(`${KUVID_DATA_DIR}/${file}`).uid);
  expect(new Set(owners)).toEqual(new Set([1234]));
});

test('with its log on a full disk, the server answers, rests, and stops when it is told to', async () => {
  const output = openSync('/dev/full', 'w');
  const site = await startSite({ ...(await ownStorage()), KUVID_LOG_LEVEL: 'debug' }, { output });
  onTestFinished(() => site.stop('SIGKILL'));
  await new Visitor(site).signUp();
  const before = cpuMs(site.pid);
  await sleep(2000);
  expect(cpuMs(site.pid) - before).toBeLessThan(500);
  expect(await Promise.race([site.stop(), sleep(15_000, 'hangs')])).toBe(0);
});

async function postgresOn(folder) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  execFileSync('install', ['-d', '-o', 'postgres', `${folder}/tables`]);
  await onPostgres(`CREATE TABLESPACE ${name} LOCATION '${folder}/tables'`);
  await onPostgres(`CREATE DATABASE ${name} TABLESPACE ${name}`);
  onTestFinished(async () => {
    await onPostgres(`DROP DATABASE ${name} WITH (FORCE)`);
    await onPostgres(`DROP TABLESPACE ${name}`);
  });
  return { DATABASE_URL: Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href };
}

test.each([
  ['SQLite', (folder) => ({ KUVID_DATA_DIR: folder })],
  ['PostgreSQL', postgresOn],
])('with the disk full, %s says so, still reads, and goes on once there is room', async (_, storageOn) => {
  const disk = smallDisk();
  onTestFinished(disk.remove);
  const player = await playerOn(await storageOn(disk.folder));
  const log = writer(player);
  await log.moreAreKept();

  disk.fill();
  await eventually(() => expect(log.refusals.size).toBeGreaterThan(0));
  expect((await player.get(log.kept[0])).recording).toEqual(recording);
  expect((await player.get('/api/health')).error.message).toBe('The server’s disk is full.');
  await sleep(1000);
  disk.free();
  await log.moreAreKept();
  await log.expectAllKept();
  expect([...log.refusals]).toEqual(['503 The server’s disk is full.']);
  expect((await player.send('POST', '/api/runs', { recording: finished(1) })).status).toBe(200);
  await eventually(async () => expect(await player.get('/api/health')).toEqual({ status: 'ok' }));
});
