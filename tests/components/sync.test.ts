import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saveToContinue } from '@/components/shell/saves/continue-link';
import { games } from '@/game/registry';
import { noticeAtom } from '@/lib/client/notices';
import { SaveKeeper } from '@/lib/client/save-keeper';
import { forgetOwner, storeAccount } from '@/lib/client/storage/owner';
import {
  deleteSave,
  listSaves,
  readSave,
  renameSave,
  restoreSave,
  writeSave,
} from '@/lib/client/storage/saves';
import { store } from '@/lib/client/store';
import { pullSaves, pushSaves } from '@/lib/client/sync/saves';
import { botPlay } from '../game/bot-play';
import { finished, midGame, sharedSite } from '../server/shared-site';
import { Visitor } from '../server/visitor';

const site = sharedSite();
const realFetch = fetch;
/** The same account on another device, and what to do between a request's arrival and its answer. */
let phone, meanwhile;

beforeEach(async () => {
  phone = await new Visitor(site).signUp();
  await storeAccount({ id: phone.id });
  meanwhile = undefined;
  vi.stubGlobal('fetch', async (url, options) => {
    if (!url.startsWith('/')) return realFetch(url, options);
    const { status, body } = await phone.send(options.method, url, options.body);
    const interruption = meanwhile;
    meanwhile = undefined;
    await interruption?.();
    return Response.json(body, { status });
  });
});
afterEach(() => vi.unstubAllGlobals());

const sync = () => pushSaves(phone.id).then(() => pullSaves(phone.id));
const write = async (ticks, replaces) =>
  (await writeSave({ name: 'Mine', recording: midGame(ticks), automatic: false }, replaces)).version;
const writeOnPhone = (id, revision, ticks) =>
  phone.send('PUT', `/api/saves/${id}`, { name: 'Mine', revision, recording: midGame(ticks) });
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
  meanwhile = loseAnswer;
  await expect(sync()).rejects.toThrow('cannot be reached');
  expect((await listSaves())[0].pending).toBe(true);
  await sync();
  await expectEverywhere({ Mine: 10 });
  expect((await phone.get(`/api/saves/${id}`)).revision).toBe(1);
});

test('saving again after a lost answer is no conflict', async () => {
  const first = await write(10);
  meanwhile = loseAnswer;
  await sync().catch(() => {});
  await write(20, first);
  await sync();
  await expectEverywhere({ Mine: 20 });
});

test('deleting after a lost answer deletes', async () => {
  const first = await write(10);
  meanwhile = loseAnswer;
  await sync().catch(() => {});
  await deleteSave(first);
  await sync();
  await expectEverywhere({});
});

test('a save made during an upload goes up next', async () => {
  const first = await write(10);
  meanwhile = () => write(20, first);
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
  await deleteSave(second);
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
  meanwhile = () => renameSave(first, 'Ours');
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
    await deleteSave(save);
    if (when === 'after') await sync();
    if (when === 'during') meanwhile = () => restoreSave(save);
    else await restoreSave(save);
    await sync();
    await sync();
    await expectEverywhere({ Mine: 10 });
    expect((await listSaves())[0].savedAt).toBe(save.savedAt);
  },
);

test('after a conflict, an open game goes on saving to its own version', async () => {
  const keeper = new SaveKeeper(
    [botPlay(games.kuvid, {}, 2, { until: 20 })],
    { name: 'Classic' },
    {},
    () => {},
  );
  await keeper.save('Mine');
  await sync();
  await writeOnPhone(keeper.savedAs.id, 1, 30);
  await keeper.save('Mine');
  await sync();
  await keeper.followSave();
  await keeper.save(keeper.savedAs.name);
  await sync();
  await expectEverywhere({ Mine: 30, 'Mine (conflict)': 20 });
});

test('a finished game is not offered to continue, here or on another device', async () => {
  await writeSave({ name: 'Over', recording: finished(1), automatic: false, isFinished: true });
  expect(await saveToContinue(games.kuvid)).toBeNull();
  await sync();
  await forgetOwner(phone.id);
  await sync();
  expect(await listSaves()).toHaveLength(1);
  expect(await saveToContinue(games.kuvid)).toBeNull();
});

test('a new device fetches more saves than one request holds, and one too large to come with them', async () => {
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
