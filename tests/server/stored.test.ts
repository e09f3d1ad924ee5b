import { copyFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { linkTo } from '@/lib/formats/config-link';
import { games } from '@/game/registry';
import { fixture } from './fixture';
import { freshStorage, startSite } from './site';
import { PASSWORD, Visitor } from './visitor';

test('a SQLite database of version 1 opens whole, and takes new writes', async () => {
  const { env, remove } = await freshStorage();
  copyFileSync('tests/fixtures/databases/1.sqlite', `${env.KUVID_DATA_DIR}/kuvid.sqlite`);
  const site = await startSite({ KUVID_DATA_DIR: env.KUVID_DATA_DIR });
  onTestFinished(() => site.stop().then(remove));
  const ada = new Visitor(site);
  expect(await ada.signIn('Ada')).toBeNull();

  const { saves, deleted } = await ada.get('/api/saves');
  expect([saves, deleted]).toMatchObject([[{ name: 'Évening 🌙', revision: 2 }], [{ revision: 2 }]]);
  const save = await ada.get(`/api/saves/${saves[0].id}`);
  expect(save.recording).toMatchObject(fixture('recordings/kuvid-1-save.json'));
  expect((await ada.send('PUT', `/api/saves/${saves[0].id}`, save)).body).toEqual({ revision: 3 });

  const { runs } = await ada.get('/api/runs');
  const run = fixture('recordings/kuvid-1-run.json');
  const race = fixture('races/kuvid-1.json');
  expect(runs).toMatchObject([{ score: run.score }, { race: { outcome: 'lost' } }]);
  for (const [index, recording] of [run, race].entries()) {
    expect((await ada.get(`/api/runs/${runs[index].id}`)).recording).toMatchObject(recording);
    expect((await ada.send('POST', '/api/runs', { recording })).body.id).toBe(runs[index].id);
  }
  const board = await ada.get(`/api${linkTo('leaderboard', games.kuvid, run).replace('board', 'boards')}`);
  expect(board).toMatchObject({ entries: [{ player: 'Ada', score: run.score }], you: { rank: 1 } });

  const recovery = { name: 'Ada', recoveryCode: 'MCJ5H-FHRB6-7BY9G-ZAR8W', password: PASSWORD };
  expect((await ada.send('POST', '/api/accounts/recover', recovery)).status).toBe(200);
});

test('a race that was under way in version 1 goes on to its result', async () => {
  const { env, remove } = await freshStorage();
  const file = `${env.KUVID_DATA_DIR}/kuvid.sqlite`;
  copyFileSync('tests/fixtures/databases/1.sqlite', file);
  const {
    rooms: [room],
    batches,
  } = fixture('databases/1-open-room.json');
  // As if the old server had stopped just now.
  const delay = Date.now() - room.touched_at;
  const stored = room.room.replace(/(?<="startAt":)\d+/, (time) => Number(time) + delay);
  const db = new Database(file);
  db.prepare('insert into rooms values (?, ?, ?, ?, ?)').run(
    Object.values({ ...room, touched_at: Date.now(), room: stored }),
  );
  for (const batch of batches)
    db.prepare('insert into batches values (?, ?, ?, ?, ?)').run(Object.values(batch));
  db.close();

  const site = await startSite({ KUVID_DATA_DIR: env.KUVID_DATA_DIR });
  onTestFinished(() => site.stop().then(remove));
  const visitor = new Visitor(site);
  const path = `/api/races/${room.code}`;
  const { logs } = await visitor.get(path);
  expect(logs.map(({ commands }) => commands)).toEqual([[[0, { type: 'fire' }]], [[100, { type: 'fire' }]]]);
  await sleep(1000);
  for (const letter of 'ab') {
    const batch = { seq: 2, throughTick: 600, commands: [] };
    await visitor.send('POST', `${path}/batches?round=1`, batch, { 'kuvid-seat': `${letter.repeat(24)}.1` });
  }
  const { round } = (await visitor.get(path)).room;
  expect(round.lanes).toMatchObject([{ throughTick: 600 }, { throughTick: 600 }]);
  expect(round.result.reason).not.toBe('forfeit');
});
