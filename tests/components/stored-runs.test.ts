import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { readRaceOfTwo } from '@/game/engine/race-of-two';
import { database, transact } from '@/lib/client/storage/database';
import { forgetOwner, storeAccount } from '@/lib/client/storage/owner';
import { putRuns } from '@/lib/client/storage/records';
import { listRuns } from '@/lib/client/storage/run-list';
import { storeRun } from '@/lib/client/storage/runs';
import { findSave } from '@/lib/client/storage/saves';
import { fixture } from '../server/fixture';

test('version 1 of the storage is upgraded with its saves whole, and its pending runs still to be sent', async () => {
  const recordings = ['kuvid-1-save', 'kuvid-1-race-save'].map((name) => fixture(`recordings/${name}.json`));
  const old = await openDB('kuvid', 1, {
    upgrade(db) {
      db.createObjectStore('saves', { keyPath: 'id' }).createIndex('owner', 'owner');
      db.createObjectStore('runs', { keyPath: ['owner', 'id'] }).createIndex('owner', 'owner');
      for (const name of ['recordings', 'cursors', 'settings', 'account']) db.createObjectStore(name);
    },
  });
  for (const [index, recording] of recordings.entries())
    await old.put('saves', { id: `save ${index}`, owner: '', name: 'Mine', revision: 4, recording });
  for (const pending of [true, false]) await old.put('runs', { id: String(pending), owner: 'her', pending });
  old.close();

  for (const [index, recording] of recordings.entries()) {
    const save = await findSave(`save ${index}`);
    expect([save.name, save.revision, save.recording]).toEqual(['Mine', 4, readRaceOfTwo(recording)]);
  }
  expect(await (await database()).getAllKeysFromIndex('runs', 'unsentBy', 'her')).toEqual([['her', 'true']]);
});

test('runs are listed whole across pages, and read again only when they have changed', async () => {
  const runsOf = (owner, length) =>
    Array.from({ length }, (_, at) => ({ id: `run ${at}`, owner, finishedAt: at }));
  await transact((change) => putRuns(change, [...runsOf('a', 3), ...runsOf('b', 500), ...runsOf('b2', 3)]));
  await storeAccount({ id: 'b' });
  const first = await listRuns();
  expect(first.map(({ id }) => id)).toEqual(
    runsOf('b', 500)
      .map(({ id }) => id)
      .reverse(),
  );
  expect(await listRuns()).toBe(first);
  await storeRun({ id: 'new', finishedAt: 1000 }, {}, 'b');
  expect((await listRuns()).map(({ id }) => id)).toEqual(['new', ...first.map(({ id }) => id)]);
});

test('a later visit lists the same runs from their packed copy, which no other owner sees and a deletion clears', async () => {
  const runs = Array.from({ length: 300 }, (_, at) => ({
    id: `${at}`,
    owner: 'c',
    finishedAt: 300 - at,
    config: { pace: at % 3 },
  }));
  const packed = async () => (await database()).get('runList', 'packed');
  const visit = async () => (vi.resetModules(), (await import('@/lib/client/storage/run-list')).listRuns());
  await transact((change) => putRuns(change, runs));
  await storeAccount({ id: 'c' });
  expect(await visit()).toEqual(runs);
  await vi.waitFor(async () => expect(await packed()).toBeDefined());
  expect(await visit()).toEqual(runs);
  await storeAccount(null);
  expect(await visit()).toEqual([]);
  await forgetOwner('c');
  expect(await packed()).toBeUndefined();
});
