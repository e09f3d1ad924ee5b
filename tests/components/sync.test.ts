import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saveToContinue } from '@/components/shell/saves/continue-link';
import { advance } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { noticeAtom } from '@/lib/client/notices';
import { SaveKeeper } from '@/lib/client/save-keeper';
import { forgetOwner, storeAccount } from '@/lib/client/storage/owner';
import { DRAFTS, SAVES } from '@/lib/client/storage/collections';
import { deleteDocument, renameDocument } from '@/lib/client/storage/documents';
import { listDrafts, writeDraft } from '@/lib/client/storage/drafts';
import { listSaves, readSave, writeSave } from '@/lib/client/storage/saves';
import { store } from '@/lib/client/store';
import { syncDocuments } from '@/lib/client/sync/documents';
import { botPlay } from '../game/bot-play';
import { finished, midGame, sharedSite } from '../server/shared-site';
import { Visitor } from '../server/visitor';

import { connectAs } from './device';

const site = sharedSite();
/** The same account on another device, and this device's way to the server. */
let phone, link;
beforeEach(async () => {
  phone = await new Visitor(site).signUp();
  await storeAccount({ id: phone.id });
  link = connectAs(phone);
});
afterEach(() => vi.unstubAllGlobals());

const sync = () => syncDocuments(SAVES, phone.id);
const write = async (ticks, replaces) =>
  (await writeSave({ name: 'Mine', recording: midGame(ticks) }, replaces)).version;
const writeOnPhone = (id, revision, ticks, more = {}) =>
  phone.send('PUT', `/api/saves/${id}`, { name: 'Mine', revision, recording: midGame(ticks), ...more });
const loseAnswer = () => Promise.reject(new TypeError('The network dropped'));

/** Checks that this device and the server hold just these saves, as ticks by name. */
async function expectEverywhere(expected) {
  const here = await Promise.all((await listSaves()).filter(({ automatic }) => !automatic).map(readSave));
  const there = await Promise.all(
    (await phone.get('/api/saves')).saves.map(({ id }) => phone.get(`/api/saves/${id}`)),
  );
  for (const saves of [here, there]) {
    expect(saves.map(({ name, recording }) => [name, recording.ticks]).sort()).toEqual(
      Object.entries(expected).sort(),
    );
  }
  expect(here.filter(({ pending }) => pending)).toEqual([]);
}

test('an upload whose answer is lost stays pending, and lands once', async () => {
  const { id } = await write(10);
  link.meanwhile = loseAnswer;
  await expect(sync()).rejects.toThrow('cannot be reached');
  expect((await listSaves())[0].pending).toBe(true);
  await sync();
  await expectEverywhere({ Mine: 10 });
  expect((await phone.get(`/api/saves/${id}`)).revision).toBe(1);
});

test('saving again after a lost answer is no conflict', async () => {
  const first = await write(10);
  link.meanwhile = loseAnswer;
  await sync().catch(() => {});
  await write(20, first);
  await sync();
  await expectEverywhere({ Mine: 20 });
});

test('deleting after a lost answer deletes', async () => {
  const first = await write(10);
  link.meanwhile = loseAnswer;
  await sync().catch(() => {});
  await deleteDocument(SAVES, first);
  await sync();
  await expectEverywhere({});
});

test('a save made during an upload goes up next', async () => {
  const first = await write(10);
  link.meanwhile = () => write(20, first);
  await sync();
  await sync();
  await expectEverywhere({ Mine: 20 });
});

test('two tabs that sync at once make one save', async () => {
  await write(10);
  await Promise.all([sync(), sync()]);
  await expectEverywhere({ Mine: 10 });
});

test('a stale device overwrites nothing: both versions are kept, and the player is told', async () => {
  const first = await write(10);
  await sync();
  await writeOnPhone(first.id, 1, 30);
  await write(20, first);
  await sync();
  await expectEverywhere({ Mine: 30, 'Mine (conflict)': 20 });
  expect(store.get(noticeAtom).text).toMatch(/Both are kept/);
});

test('a change beats a deletion, whichever side made which', async () => {
  const first = await write(10);
  await sync();
  await phone.send('DELETE', `/api/saves/${first.id}?revision=1`);
  const second = await write(20, first);
  await sync();
  await expectEverywhere({ Mine: 20 });

  await writeOnPhone(first.id, 3, 30);
  await deleteDocument(SAVES, second);
  await sync();
  await expectEverywhere({ Mine: 30 });
});

test('another device’s saves and deletions arrive', async () => {
  const id = randomUUID();
  await writeOnPhone(id, 0, 30);
  await sync();
  await expectEverywhere({ Mine: 30 });
  await phone.send('DELETE', `/api/saves/${id}?revision=1`);
  await sync();
  await expectEverywhere({});
});

test('what is pending outlasts a sign-out, and the next person sees none of it', async () => {
  await write(10);
  for (const next of [null, { id: 'someone else' }]) {
    await storeAccount(next);
    expect(await listSaves()).toEqual([]);
  }
  await storeAccount({ id: phone.id });
  await sync();
  await expectEverywhere({ Mine: 10 });
});

test('a rename reaches the server with its date unchanged, even if it is made during an upload', async () => {
  const first = await write(10);
  const [{ savedAt }] = await listSaves();
  link.meanwhile = () => renameDocument(SAVES, first, 'Ours');
  await sync();
  await sync();
  await expectEverywhere({ Ours: 10 });
  for (const saves of [await listSaves(), (await phone.get('/api/saves')).saves])
    expect(saves[0].savedAt).toBe(savedAt);
});

test.each(['before', 'during', 'after'])(
  'an undo %s the upload of a deletion brings the save back',
  async (when) => {
    await write(10);
    await sync();
    const save = await readSave((await listSaves())[0]);
    const undo = await deleteDocument(SAVES, save);
    if (when === 'after') await sync();
    if (when === 'during') link.meanwhile = undo;
    else await undo();
    await sync();
    await sync();
    await expectEverywhere({ Mine: 10 });
    expect((await listSaves())[0].savedAt).toBe(save.savedAt);
  },
);

test('after a conflict, an open game goes on saving to its own version', async () => {
  const played = botPlay(games.kuvid, {}, 2, { until: 19 });
  const keeper = new SaveKeeper([played], { name: 'Classic' }, {}, () => {});
  await keeper.save('Mine');
  await sync();
  await writeOnPhone(keeper.savedAs.id, 1, 30);
  advance(played, []);
  await keeper.save('Mine');
  await sync();
  await keeper.followSave();
  await keeper.save(keeper.savedAs.name);
  await sync();
  await expectEverywhere({ Mine: 30, 'Mine (conflict)': 20 });
});

test('a finished game is not offered to continue, here or on another device', async () => {
  await writeSave({ name: 'Over', recording: finished(1), isFinished: true });
  expect(await saveToContinue(games.kuvid)).toBeNull();
  await sync();
  await forgetOwner(phone.id);
  await sync();
  expect(await listSaves()).toHaveLength(1);
  expect(await saveToContinue(games.kuvid)).toBeNull();
});

test('a new device fetches more saves than it asks for at once, large and small', async () => {
  const large = { ...midGame(300), commands: Array(20_000).fill([0, { type: 'fire' }]) };
  const names = Array.from({ length: 25 }, (_, index) => `Save ${index}`);
  for (const [index, name] of names.entries())
    await phone.send('PUT', `/api/saves/${randomUUID()}`, {
      name,
      revision: 0,
      recording: index === 7 ? large : midGame(300),
    });
  await sync();
  await expectEverywhere(Object.fromEntries(names.map((name) => [name, 300])));
});

test('a rename on one device and play on another both apply, whichever this device did', async () => {
  const first = await write(10);
  await sync();
  await writeOnPhone(first.id, 1, 30);
  await renameDocument(SAVES, first, 'Ours');
  await sync();
  await expectEverywhere({ Ours: 30 });

  const [ours] = await listSaves();
  await writeOnPhone(first.id, ours.revision, 30, { name: 'Theirs' });
  await writeSave({ name: 'Ours', recording: midGame(40) }, ours);
  await sync();
  await expectEverywhere({ Theirs: 40 });
});

test('the device that stayed online is told of a conflict, which ends when either version is deleted', async () => {
  const first = await write(10);
  await sync();
  await writeOnPhone(randomUUID(), 0, 30, { name: 'Mine (conflict)', conflictOf: first.id });
  await sync();
  expect(store.get(noticeAtom).text).toBe(
    '“Mine” was changed on another device too. Both are kept; that device’s is “Mine (conflict)”.',
  );
  const conflicts = async () =>
    (await listSaves()).flatMap(({ name, conflictOf }) => (conflictOf ? name : []));
  expect(await conflicts()).toEqual(['Mine (conflict)']);
  await deleteDocument(SAVES, first);
  expect(await conflicts()).toEqual([]);
});

test('of two devices’ saves with one name, one gets a number, and saving either makes no third', async () => {
  await writeOnPhone('00000000-0000-4000-8000-000000000000', 0, 30);
  const keeper = new SaveKeeper(
    [botPlay(games.kuvid, {}, 2, { until: 20 })],
    { name: 'Classic' },
    {},
    () => {},
  );
  await keeper.save('Mine');
  await sync();
  await keeper.followSave();
  await keeper.save(keeper.savedAs.name);
  await sync();
  await expectEverywhere({ Mine: 30, 'Mine (2)': 20 });
});

test('drafts sync as saves do, and no edit from a second tab or device replaces another', async () => {
  const design = (text) => ({ game: 'island', text });
  const texts = async () => {
    await syncDocuments(DRAFTS, phone.id);
    const here = Object.fromEntries((await listDrafts()).map(({ name, design: { text } }) => [name, text]));
    const there = (await phone.get('/api/account/export')).drafts;
    expect(Object.fromEntries(there.map(({ name, design: { text } }) => [name, text]))).toEqual(here);
    return here;
  };
  const first = await writeDraft('Isle', design('one'));
  await writeDraft('Other', design('two'));
  // It passes through the other draft's text.
  const third = await writeDraft('Isle', design('three'), await writeDraft('Isle', design('two'), first));
  await writeDraft('Isle', design('stale tab'), first);
  expect(await texts()).toEqual({ Isle: 'three', 'Isle (2)': 'stale tab', Other: 'two' });

  await phone.send('PUT', `/api/drafts/${first.id}`, { name: 'Isle', revision: 1, design: design('phone') });
  await writeDraft('Isle', design('four'), third);
  expect(await texts()).toMatchObject({ Isle: 'phone', 'Isle (conflict)': 'four' });

  const undo = await deleteDocument(
    DRAFTS,
    (await listDrafts()).find(({ name }) => name === 'Other'),
  );
  expect(await texts()).not.toHaveProperty('Other');
  await undo();
  expect(await texts()).toHaveProperty('Other', 'two');
});
