// What a device holds, through a sign-up, a sign-out, the host's removals and a restore.
import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { games } from '@/game/registry';
import { listChallenges, makeChallenge, removeChallenge } from '@/lib/client/challenges';
import { exportEverything } from '@/lib/client/export';
import { noticeAtom } from '@/lib/client/notices';
import { challengesMadeHere } from '@/lib/client/storage/challenges';
import { database } from '@/lib/client/storage/database';
import { listDrafts, writeDraft } from '@/lib/client/storage/drafts';
import { guestNickname, storeAccount } from '@/lib/client/storage/owner';
import { listRuns } from '@/lib/client/storage/run-list';
import { storeRun } from '@/lib/client/storage/runs';
import { listSaves, writeSave } from '@/lib/client/storage/saves';
import { store } from '@/lib/client/store';
import { noteRound } from '@/lib/client/sync/rounds';
import { syncNow } from '@/lib/client/sync/sync';
import { summarise } from '@/lib/formats/runs';
import { kuvid } from '../server/command';
import { finished, midGame, sharedSite } from '../server/shared-site';
import { PASSWORD, Visitor } from '../server/visitor';
import { connectAs } from './device';

const site = sharedSite();
const host = (...args) => kuvid(site.storage.env, ...args, '--yes');
const backupFile = () => `${site.storage.env.KUVID_DATA_DIR}/backup`;
const sync = async () => expect(await syncNow()).toBeUndefined();
const design = { game: 'island', text: 'mine' };

let player;
beforeEach(async () => {
  const db = await database();
  for (const name of db.objectStoreNames) await db.clear(name);
  await db.put('runList', randomUUID(), 'stamp');
  connectAs((player = new Visitor(site)));
});
afterEach(() => vi.unstubAllGlobals());

async function signUp(name = undefined) {
  await player.signUp(name);
  await sync();
}

async function finishRun(seed) {
  const recording = finished(seed);
  const run = { ...summarise(games.kuvid, recording, Date.now()), ranked: true };
  await storeRun(run, recording, '');
  return { id: run.id, recording };
}

const challenge = ({ id, recording }, more = {}) => makeChallenge(id, { recording, ...more });
const statusOf = async (path) => (await new Visitor(site).send('GET', path)).status;
const ids = (list) => list.map(({ id }) => id).sort();

test('all that a guest made joins the account once, the next person has none of it, and it goes with the account', async () => {
  const code = await challenge(await finishRun(1), { name: 'Ann' });
  await writeDraft('Isle', design);
  await writeSave({ name: 'Mine', recording: midGame() });
  await noteRound({ code: 'ABCDEF', number: 1, token: 'token' });
  await player.signUp();
  await storeAccount({ id: player.id, name: player.name });
  const db = await database();
  for (const name of ['saves', 'drafts', 'runs', 'challenges', 'rounds'])
    expect(await db.getAll(name)).toMatchObject([{ owner: player.id }]);
  for (let time = 0; time < 2; time++) await sync();
  expect(await player.get('/api/account/export')).toMatchObject({
    saves: [{ name: 'Mine' }],
    drafts: [{ design }],
    runs: [{}],
    challenges: [{ code }],
  });
  expect(await player.get(`/api/challenges/${code}`)).toMatchObject({ name: player.name, isGuest: false });

  await storeAccount(null);
  expect([await challengesMadeHere(), await listDrafts(), await guestNickname()]).toEqual([
    [],
    [],
    undefined,
  ]);
  await player.send('DELETE', '/api/account', { password: PASSWORD });
  expect(await statusOf(`/api/challenges/${code}`)).toBe(404);
});

test('whoever made a challenge can remove it, and no one else can', async () => {
  const code = await challenge(await finishRun(2), { name: 'Ann' });
  const stranger = await new Visitor(site).signUp();
  const path = `/api/challenges/${code}`;
  expect((await stranger.send('DELETE', path, undefined, { 'kuvid-token': randomUUID() })).status).toBe(403);
  expect((await stranger.send('PATCH', path, { key: randomUUID() })).status).toBe(403);
  await removeChallenge((await listChallenges(false))[0]);
  expect([await statusOf(path), await listChallenges(false)]).toEqual([404, []]);

  const theirs = `/api/challenges/${(await stranger.send('POST', '/api/challenges', { recording: finished(2) })).body.code}`;
  expect((await player.send('DELETE', theirs)).status).toBe(403);
  expect((await stranger.send('DELETE', theirs)).status).toBe(200);
});

test('your own reply is not new, and a friend’s is', async () => {
  const run = await finishRun(3);
  const answers = await challenge(run, { name: 'Ann' });
  await challenge(run, { name: 'Ann', answers });
  const unseen = async () => (await listChallenges(false)).find(({ code }) => code === answers).unseen;
  expect(await unseen()).toBe(0);
  await new Visitor(site).send('POST', '/api/challenges', {
    recording: { ...run.recording, commands: [], score: 0 },
    name: 'Bob',
    answers,
  });
  expect(await unseen()).toBe(1);
});

test('the download of all data holds what the server will not take', async () => {
  await signUp();
  await writeSave({ name: 'Sent', recording: midGame() });
  await writeSave({ name: 'Stuck', recording: { ...midGame(), rulesVersion: 99 } });
  expect((await exportEverything(player.id)).saves).toMatchObject([
    { name: 'Sent' },
    { name: 'Stuck', recording: { rulesVersion: 99 }, isOnDeviceOnly: true },
  ]);
});

test('a run that the host has removed leaves its player’s devices', async () => {
  await signUp();
  const [kept, removed] = [await finishRun(4), await finishRun(5)];
  await sync();
  await host('run', 'remove', removed.id);
  await sync();
  expect(ids(await listRuns())).toEqual([kept.id]);
});

test('after a restore a device sends back all that the server lost, and misses nothing that came since', async () => {
  await signUp();
  const early = await finishRun(6);
  const first = await writeSave({ name: 'Mine', recording: midGame(10) });
  await sync();
  await host('backup', backupFile());
  const late = await finishRun(7);
  await writeSave({ name: 'Mine', recording: midGame(20) }, first.version);
  await writeDraft('Isle', design);
  const code = await challenge(late);
  await sync();

  await host('restore', backupFile());
  // Another device is first: it takes the lost run's place in the list, and the lost revision of the save.
  const other = (await player.send('POST', '/api/runs', { recording: finished(8) })).body;
  await player.send('PUT', `/api/saves/${first.version.id}`, {
    name: 'Mine',
    revision: 1,
    recording: midGame(30),
  });
  await sync();

  const data = await player.get('/api/account/export');
  expect([ids(data.runs), ids(await listRuns())]).toEqual(Array(2).fill(ids([early, late, other])));
  expect(data.saves.map(({ recording }) => recording.ticks).sort()).toEqual([20, 30]);
  expect(data).toMatchObject({ drafts: [{ design }], challenges: [{ code }] });
});

test('an account that a restore has lost gets its games back when it is made again', async () => {
  await host('backup', backupFile());
  await signUp('Latecomer');
  const run = await finishRun(9);
  await writeSave({ name: 'Mine', recording: midGame() });
  await sync();
  await host('restore', backupFile());
  await sync();
  expect([store.get(noticeAtom).text, await listSaves()]).toEqual([
    expect.stringContaining('Create it again'),
    [],
  ]);
  await signUp('latecomer');
  expect(await player.get('/api/account/export')).toMatchObject({
    saves: [{ name: 'Mine' }],
    runs: [{ id: run.id }],
  });
});
