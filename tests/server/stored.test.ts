import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { fixture } from './fixture';
import { ownSite } from './own-site';
import { expectReleasedData, releasedFolder } from './released-database';
import { Visitor } from './visitor';

test('a SQLite database of version 1 opens whole, and takes new writes', async () => {
  await expectReleasedData(await ownSite(await releasedFolder()));
});

test('a race that was under way in version 1 goes on to its result', async () => {
  const env = await releasedFolder();
  const file = `${env.KUVID_DATA_DIR}/kuvid.sqlite`;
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

  const visitor = new Visitor(await ownSite(env));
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
