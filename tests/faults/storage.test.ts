// These need Linux, root and PostgreSQL's programs, since they mount a small disk and restart a real server.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { finished, midGame } from '../server/shared-site';
import { freshStorage, onPostgres, startSite } from '../server/site';
import { Visitor } from '../server/visitor';
import { smallDisk } from './small-disk';

const recording = midGame(6000);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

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
    const { code } = (await player.send('POST', '/api/races', { game: 'kuvid', config: { mode: 'online' } }))
      .body;
    const events = () => fetch(`${player.site.url}/api/races/${code}/events`);
    await (await events()).body.cancel();
    const log = writer(player);
    await log.moreAreKept();

    const control = (...words) => execFileSync('scripts/with-postgres.sh', ['--control', ...words]);
    control('-m', mode, 'stop');
    await eventually(() => expect(log.refusals.size).toBe(1)).finally(() => control('start'));
    await log.moreAreKept();
    await log.expectAllKept();
    expect([...log.refusals]).toEqual(['503 The server cannot reach its storage just now.']);

    const listeners = "select pid from pg_stat_activity where query like 'LISTEN%'";
    await eventually(async () => expect((await onPostgres(listeners)).rowCount).toBe(1));
    expect((await player.send('POST', `/api/races/${code}/seat`, { token: randomUUID() })).status).toBe(200);
  },
);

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
  await sleep(1000);
  disk.free();
  await log.moreAreKept();
  await log.expectAllKept();
  expect([...log.refusals]).toEqual(['503 The server’s disk is full.']);
  expect((await player.send('POST', '/api/runs', { recording: finished(1) })).status).toBe(200);
});
