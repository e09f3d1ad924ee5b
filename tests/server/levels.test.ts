import { expect, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { botPlay } from '../game/bot-play';
import { designText } from '../game/outbreak/world';
import { openDatabase } from './open-database';
import { ownSite, ownStorage } from './own-site';
import { finished, midGame, sharedSite } from './shared-site';
import { PASSWORD, Visitor } from './visitor';

const site = sharedSite();
const guest = () => new Visitor(site);
const player = (name = undefined) => guest().signUp(name);

const design = (name) =>
  designText({ name, seconds: 20, boards: [{ lattices: [{ rows: ['#', 'a a', 'a', 'a a'] }] }] });
const won = (name, seed = 1) => toRecording(botPlay(games.outbreak, { design: design(name) }, seed));
const lost = (name) =>
  toRecording(botPlay({ ...games.outbreak, createBot: () => () => [] }, { design: design(name) }, 1));

const publish = (author, title, more = {}) =>
  author.send('POST', '/api/levels', { title, recording: won(title), ...more });
const codeOf = async (...args) => (await publish(...args)).body.code;
const finish = (who, recording) => who.send('POST', '/api/runs', { recording });
const titles = async (query) => (await guest().get(`/api/levels?${query}`)).levels.map(({ title }) => title);
const statusOf = async (path) => (await guest().send('GET', path)).status;

test('a new site’s gallery has a dozen levels that ship with it, of four games', async () => {
  const [{ levels }, again] = await Promise.all([guest().get('/api/levels'), guest().get('/api/levels')]);
  const shipped = levels.filter(({ isShipped }) => isShipped);
  expect([shipped.length, new Set(shipped.map(({ game }) => game)).size]).toEqual([12, 4]);
  expect(again.levels).toEqual(levels);

  // Each one's run holds, as anyone's must.
  const copier = await player();
  for (const { code, title } of shipped) {
    const { recording } = await guest().get(`/api/levels/${code}`);
    expect((await copier.send('POST', '/api/levels', { title, recording })).status).toBe(201);
  }
  await copier.send('DELETE', '/api/account', { password: PASSWORD });
  expect(await titles('')).toHaveLength(12);
});

test('a level is published by an account that has beaten it, once however often it is sent', async () => {
  const ann = await player('Ann');
  const { status, body } = await publish(ann, '<b>Tree</b>');
  expect([status, await codeOf(ann, '<b>Tree</b>')]).toEqual([201, body.code]);
  expect(await guest().get(`/api/levels/${body.code.toLowerCase()}.`)).toMatchObject({
    title: '<b>Tree</b>',
    author: 'Ann',
    game: 'outbreak',
    players: 1,
    likes: 0,
    remixOf: null,
    recording: won('<b>Tree</b>'),
  });
  expect((await ann.get('/api/challenges')).challenges).toEqual([]);

  expect((await publish(guest(), 'Tree')).status).toBe(401);
  for (const [more, refusal, words] of [
    [{ recording: lost('Tree') }, 422, 'beat it first'],
    [{ recording: { ...won('Tree'), score: 1 } }, 422, 'plays out to'],
    [{ recording: midGame() }, 422, 'not finished'],
    [{ title: ' ' }, 400, 'title'],
    [{ title: 'x'.repeat(41) }, 400, 'title'],
  ])
    expect(await publish(ann, 'Tree', more)).toMatchObject({
      status: refusal,
      body: { error: { message: expect.stringContaining(words) } },
    });
  expect((await publish(ann, 'No win in Classic', { recording: finished(1) })).status).toBe(201);
});

test('players and likes are counts of accounts that have finished it, and go with those accounts', async () => {
  const [author, fan] = [await player(), await player()];
  const path = `/api/levels/${await codeOf(author, 'Counted')}`;
  expect((await fan.send('PUT', `${path}/like`)).status).toBe(403);

  await finish(fan, lost('Counted'));
  for (const method of ['PUT', 'PUT', 'DELETE', 'DELETE', 'PUT'])
    expect((await fan.send(method, `${path}/like`)).status).toBe(200);
  expect(await fan.get(path)).toMatchObject({
    players: 2,
    winners: 1,
    likes: 1,
    you: { likes: true, isAuthor: false },
  });
  for (const seed of [2, 3]) await finish(fan, won('Counted', seed));
  expect(await guest().get(path)).toMatchObject({ players: 2, winners: 2 });
  expect((await fan.get('/api/account/export')).likes).toHaveLength(1);

  await fan.send('DELETE', '/api/account', { password: PASSWORD });
  expect(await guest().get(path)).toMatchObject({ players: 1, winners: 1, likes: 0 });
});

test('the gallery is sorted, searched by the starts of words, and paged', async () => {
  const [author, fan] = [await player(), await player()];
  const [liked] = [
    await codeOf(author, 'Zèbra crossing'),
    await codeOf(author, 'Hard ZEBRAS'),
    await codeOf(author, 'Zebu_2'),
  ];
  await finish(fan, won('Zèbra crossing', 2));
  await fan.send('PUT', `/api/levels/${liked}/like`);
  await finish(fan, lost('Hard ZEBRAS'));

  expect(await titles('q=zeb')).toEqual(['Zebu_2', 'Hard ZEBRAS', 'Zèbra crossing']);
  expect((await titles('q=zeb&sort=liked'))[0]).toBe('Zèbra crossing');
  expect((await titles('sort=hardest'))[0]).toBe('Hard ZEBRAS');
  expect([
    await titles('q=+CROSS+zebra'),
    await titles('q=zebrx'),
    await titles('q=%25'),
    await titles('q=zeb&game=island'),
  ]).toEqual([['Zèbra crossing'], [], [], []]);
  expect((await author.get('/api/levels?own=1')).levels).toHaveLength(3);
  for (const query of ['sort=best', 'game=chess', 'page=0', 'q=%00'])
    expect(await statusOf(`/api/levels?${query}`)).toBe(400);

  for (let index = 0; index < 21; index++) await publish(author, `Paged ${index}`);
  const pages = [await guest().get('/api/levels?q=paged'), await guest().get('/api/levels?q=paged&page=2')];
  expect(pages.map(({ levels, hasMore }) => [levels.length, hasMore])).toEqual([
    [20, true],
    [1, false],
  ]);
});

test('a remix credits its original, and it and others’ runs outlive that', async () => {
  const [author, other] = [await player('Orla'), await player()];
  const first = await codeOf(author, 'Original');
  const remix = await codeOf(other, 'Remix', { remixOf: first });
  const { body: run } = await finish(other, won('Original', 5));
  expect(await guest().get(`/api/levels/${remix}`)).toMatchObject({
    remixOf: first,
    original: { title: 'Original', author: 'Orla' },
  });
  expect((await other.get('/api/account/export')).levels).toMatchObject([
    { code: remix, title: 'Remix', remixOf: first },
  ]);

  expect((await other.send('DELETE', `/api/levels/${first}`)).status).toBe(403);
  expect((await author.send('DELETE', `/api/levels/${first}`)).status).toBe(200);
  const paths = [
    `/api/levels/${first}`,
    `/level/${first}/card`,
    `/api/levels/${remix}`,
    `/api/runs/${run.id}`,
  ];
  expect(await Promise.all(paths.map(statusOf))).toEqual([404, 404, 200, 200]);
});

test('a level’s link picture is drawn once, and its thumbnail has a dot for each molecule', async () => {
  const code = await codeOf(await player(), 'Pictured');
  const fetchOne = (kind) => fetch(`${site.url}/level/${code}/${kind}`);
  expect((await (await fetchOne('picture')).text()).match(/r="23"/g)).toHaveLength(5);
  expect(Buffer.from(await (await fetchOne('card')).arrayBuffer()).toString('latin1', 1, 4)).toBe('PNG');

  const db = await openDatabase(site.storage.env);
  await db
    .updateTable('level_pictures')
    .set({ content: btoa('stored') })
    .where('code', '=', code)
    .execute();
  expect(await (await fetchOne('card')).text()).toBe('stored');
});

test('the host can close publishing, and the gallery stays open', async () => {
  const closed = await ownSite({ ...(await ownStorage()), KUVID_PUBLISHING: '0' });
  const author = await new Visitor(closed).signUp();
  expect(await publish(author, 'Closed')).toMatchObject({ status: 403, body: { error: { code: 'closed' } } });
  expect(await author.get('/api/levels')).toMatchObject({ isClosed: true, levels: { length: 12 } });
});
