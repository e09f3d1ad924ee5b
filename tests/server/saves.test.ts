import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { midGame, sharedSite } from './shared-site';
import { Visitor } from './visitor';

const site = sharedSite();
const early = midGame(100);
const late = midGame(400);
const newPath = () => `/api/saves/${randomUUID()}`;
const save = (revision, recording = early, name = 'Mine') => ({ name, revision, recording });
let owner, other;

beforeAll(async () => {
  [owner, other] = await Promise.all([new Visitor(site).signUp(), new Visitor(site).signUp()]);
});

test('each write raises the revision; a stale one is refused, and an identical retry is not', async () => {
  const path = newPath();
  expect((await owner.send('PUT', path, save(0))).body).toEqual({ revision: 1 });
  expect((await owner.send('PUT', path, save(0))).body).toEqual({ revision: 1 });
  expect((await owner.send('PUT', path, save(0, late))).status).toBe(409);
  expect((await owner.send('PUT', path, save(1, late))).body).toEqual({ revision: 2 });
  expect(await owner.get(path)).toEqual(save(2, late));
});

test('of several writes on one revision at once, one wins', async () => {
  const path = newPath();
  const answers = await Promise.all(
    [...'abcdef'].map((name) => owner.send('PUT', path, save(0, early, name))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  expect((await owner.get(path)).name).toBe('abcdef'[answers.findIndex(({ status }) => status === 200)]);
});

test('of writes and a deletion on a later revision at once, one wins too', async () => {
  const player = await new Visitor(site).signUp();
  for (let round = 0; round < 10; round++) {
    const path = newPath();
    await player.send('PUT', path, save(0));
    const answers = await Promise.all([
      ...[...'ab'].map((name) => player.send('PUT', path, save(1, late, name))),
      player.send('DELETE', `${path}?revision=1`),
    ]);
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 409, 409]);
    expect((await player.get(path)).name).toBe(['a', 'b', undefined][statuses.indexOf(200)]);
  }
});

test('a deletion needs the current revision, and leaves a tombstone', async () => {
  const path = newPath();
  await owner.send('PUT', path, save(0));
  expect((await owner.send('DELETE', path)).status).toBe(400);
  expect((await owner.send('DELETE', `${path}?revision=0`)).status).toBe(409);
  expect((await owner.send('DELETE', `${path}?revision=1`)).status).toBe(200);
  expect((await owner.send('GET', path)).status).toBe(404);
  expect((await owner.get('/api/saves')).deleted).toEqual([{ id: path.slice(-36), revision: 2 }]);
  expect((await owner.send('PUT', path, save(1, late))).status).toBe(409);
});

test('nobody else can read, change or delete a save, signed in or not', async () => {
  const path = newPath();
  await owner.send('PUT', path, save(0));
  for (const [intruder, status] of [
    [other, 404],
    [new Visitor(site), 401],
    [new Visitor(site, { 'kuvid-account': owner.id }), 401],
  ]) {
    expect((await intruder.send('GET', path)).status).toBe(status);
    for (const revision of [0, 1])
      expect((await intruder.send('PUT', path, save(revision, late))).status).toBe(status);
    expect((await intruder.send('DELETE', `${path}?revision=1`)).status).toBe(status);
  }

  expect(await other.get('/api/saves')).toEqual({ saves: [], deleted: [] });
  expect(await owner.get(path)).toEqual(save(1));
});

test('a write meant for one account never lands in another', async () => {
  expect((await other.send('PUT', newPath(), save(0), { 'kuvid-account': owner.id })).status).toBe(401);
});

test.each([
  { origin: 'http://elsewhere.example' },
  { origin: 'null' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'http://elsewhere.example', 'x-forwarded-host': 'elsewhere.example' },
  { 'sec-fetch-site': 'cross-site' },
])('a write with %j is refused', async (headers) => {
  const path = newPath();
  for (const [method, target] of [
    ['PUT', path],
    ['POST', '/api/runs'],
    ['POST', '/api/accounts'],
    ['POST', '/api/auth/signout'],
    ['DELETE', '/api/account'],
  ]) {
    expect((await owner.send(method, target, save(0), headers)).body.error.code).toBe('other_origin');
  }
  expect((await owner.send('PUT', path, save(0, late), { origin: site.url })).status).toBe(200);
});

test.each([
  ['cut short', JSON.stringify(save(0)).slice(0, 99), 400, /not valid JSON/],
  ['not an object', [], 400, /“body” is wrong/],
  ['no revision', save(undefined), 400, /“revision” is wrong/],
  ['a boolean revision', save(true), 400, /“revision” is wrong/],
  ['a NUL in its name', save(0, early, 'a\0'), 400, /control characters/],
  ['no recording', { name: 'Mine', revision: 0 }, 400, /recording/],
  ['an unknown game', save(0, { ...early, game: 'constructor' }), 422, /does not have/],
  [
    'too many commands',
    save(0, { ...early, commands: Array(150_001).fill([0, { type: 'fire' }]) }),
    422,
    /150,000/,
  ],
  ['over 8 MB', ' '.repeat(8 * 1024 * 1024 + 1), 413, /at most 8 MB/],
  ['over 8 MB, in chunks', new Blob([' '.repeat(9 * 1024 * 1024)]).stream(), 413, /at most 8 MB/],
])('a body that is %s gets a reason', async (_, sent, status, reason) => {
  const answer = await owner.send('PUT', newPath(), sent);
  expect(answer).toMatchObject({ status, body: { error: { message: expect.stringMatching(reason) } } });
});

test('an id that is no UUID, an unknown route and a huge sign-in get a reason', async () => {
  expect((await owner.get('/api/saves/%00')).error.message).toBe('A save’s id is a UUID.');
  expect((await owner.get('/api/nothing')).error.code).toBe('not_found');
  expect((await owner.send('POST', '/api/auth/callback/credentials', ' '.repeat(20_000))).status).toBe(413);
  expect((await owner.send('POST', '/api/auth/callback/credentials', '{')).status).toBe(400);
});

test('an account holds 200 saves, which can still be changed', async () => {
  const hoarder = await new Visitor(site).signUp();
  const paths = Array.from({ length: 200 }, newPath);
  for (const path of paths) await hoarder.send('PUT', path, save(0));
  expect((await hoarder.send('PUT', newPath(), save(0))).body.error.message).toMatch(/at most 200 saves/);
  expect((await hoarder.send('PUT', paths[0], save(1, late))).status).toBe(200);
  await hoarder.send('DELETE', `${paths[1]}?revision=1`);
  expect((await hoarder.send('PUT', newPath(), save(0))).status).toBe(200);
});

test('a deletion that names a revision beyond any there can be is stale', async () => {
  const player = await new Visitor(site).signUp();
  const path = `/api/saves/${randomUUID()}`;
  await player.send('PUT', path, { name: 'Mine', revision: 0, recording: midGame() });
  expect((await player.send('DELETE', `${path}?revision=${2 ** 40}`)).status).toBe(409);
});
