import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { loadSettings, settingsAtom } from '@/lib/client/settings';
import { challengesMadeHere, seenReplies } from '@/lib/client/storage/challenges';
import { database } from '@/lib/client/storage/database';
import { listDrafts } from '@/lib/client/storage/drafts';
import { guestNickname, hiddenOwners } from '@/lib/client/storage/owner';
import { listRuns } from '@/lib/client/storage/run-list';
import { listSaves } from '@/lib/client/storage/saves';
import { store } from '@/lib/client/store';

const MAPS = [
  'v1-isle-são josé.50.50.1_fort.76.50.1-1.2-1_2',
  'v1-isle-fort.50.50.1_são josé.76.50.1-1.2-2_1',
  'v2-isle-a.50.50.1_b.76.50.1--0_2-0',
];

test('version 2 is upgraded whole: maps become drafts, and all that lay in the settings gets an owner', async () => {
  const old = await openDB('kuvid', 2, {
    upgrade(db) {
      db.createObjectStore('saves', { keyPath: 'id' }).createIndex('owner', 'owner');
      const runs = db.createObjectStore('runs', { keyPath: ['owner', 'id'] });
      for (const index of ['owner', 'unsentBy']) runs.createIndex(index, index);
      for (const name of ['recordings', 'cursors', 'settings', 'account', 'logs', 'checkpoints', 'runList'])
        db.createObjectStore(name);
    },
  });
  const round = { code: 'ABCDEF', number: 1, token: 'token', owner: '' };
  await old.put('settings', { music: 15, nickname: 'Heron', designs: { island: MAPS } }, 'current');
  await old.put('settings', { nickname: 'Ann', codes: ['ABCDEFGH'], seen: { ABCDEFGH: 2 } }, 'challenges');
  await old.put('settings', [round], 'rounds');
  const save = { owner: '', lengths: [1], outline: { game: 'kuvid' } };
  await old.put('saves', { ...save, id: 'a', name: 'Mine', savedAt: 2 });
  await old.put('saves', { ...save, id: 'b', name: 'Mine (conflict)', savedAt: 1, conflict: true });
  await old.put('saves', { ...save, id: 'c', name: 'Hers', owner: 'her' });
  const races = [
    [{ mode: 'computer' }, { outcome: 'lost', rival: 'Computer' }],
    [{ mode: 'online' }, { outcome: 'won', rival: 'a deleted player' }],
    [{}, { outcome: 'lost', rival: '2 others', names: ['Ann', 'Bob', 'Cy'], place: 3 }],
  ];
  for (const [index, [config, race]] of races.entries())
    await old.put('runs', { id: `${index}`, owner: '', finishedAt: -index, config, race });
  await old.put('recordings', { seat: 2 }, '2');
  old.close();

  expect((await listDrafts()).map(({ name, design, pending }) => [name, design.text, pending])).toEqual(
    ['Your São José', 'Your São José (2)', 'Your Map'].map((name, index) => [name, MAPS[index], true]),
  );
  await loadSettings();
  expect(store.get(settingsAtom).music).toBe(15);
  expect([await guestNickname(), await seenReplies()]).toEqual(['Heron', { ABCDEFGH: 2 }]);
  expect(await challengesMadeHere()).toMatchObject([{ code: 'ABCDEFGH' }]);
  expect(await (await database()).getAll('rounds')).toEqual([round]);
  expect((await listSaves()).map(({ conflictOf }) => conflictOf)).toEqual([undefined, 'a']);
  expect(await hiddenOwners()).toMatchObject([{ id: 'her' }]);
  expect((await listRuns()).map(({ race }) => race)).toEqual([
    { outcome: 'lost', place: 2 },
    { outcome: 'won', place: 1, names: ['', null] },
    { outcome: 'lost', place: 3, names: ['Ann', 'Bob', 'Cy'], seat: 2, isScoreUnknown: true },
  ]);
});
