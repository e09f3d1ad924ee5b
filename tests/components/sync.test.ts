import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { noticeAtom } from '@/lib/client/notices';
import { storeAccount } from '@/lib/client/storage/owner';
import { deleteSave, listSaves, writeSave } from '@/lib/client/storage/saves';
import { store } from '@/lib/client/store';
import { pullSaves, pushSaves } from '@/lib/client/sync/saves';
import { midGame, sharedSite } from '../server/shared-site';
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
  const here = await listSaves();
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
