import { beforeAll, expect, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { botPlay } from '../game/bot-play';
import { finished, midGame, sharedSite } from './shared-site';
import { PASSWORD, Visitor } from './visitor';

const site = sharedSite();
const upload = (player, recording) => player.send('POST', '/api/runs', { recording });
const players = (board) => board.entries.map(({ rank, player }) => [rank, player]);
let ada, bob;

beforeAll(async () => {
  [ada, bob] = await Promise.all([new Visitor(site).signUp('Ada'), new Visitor(site).signUp('Bob')]);
});

test('an honest run passes, has one id, and opens for anyone', async () => {
  const recording = finished(1);
  const { body } = await upload(ada, recording);
  expect(body).toEqual({ id: expect.any(String), score: recording.score });

  expect((await upload(ada, recording)).body).toEqual(body);
  expect((await ada.get('/api/runs')).runs.map(({ id }) => id)).toEqual([body.id]);
  expect(await new Visitor(site).get(`/api/runs/${body.id}`)).toMatchObject({ player: 'Ada', recording });
  expect((await upload(new Visitor(site), recording)).status).toBe(401);
});

test('of two players with the very same run, both have it in their history, and the first on the board', async () => {
  const first = await new Visitor(site).signUp();
  const second = await new Visitor(site).signUp();
  const recording = finished(1, { seconds: 21 });
  const { id, score } = (await upload(first, recording)).body;
  for (let time = 0; time < 2; time++)
    expect((await upload(second, recording)).body).toEqual({ id, score, isCopy: true });
  expect((await second.get('/api/runs')).runs).toMatchObject([{ id, score, isCopy: true }]);
  expect((await second.get('/api/account/export')).runs).toMatchObject([{ id, recording }]);
  expect(players(await ada.get('/api/leaderboards/kuvid?seconds=21'))).toEqual([[1, first.name]]);
  expect((await ada.get(`/api/runs/${id}`)).player).toBe(first.name);
  expect((await second.get(`/api/runs/${id}`)).player).toBe(second.name);

  await first.send('DELETE', '/api/account', { password: PASSWORD });
  expect(await ada.get(`/api/runs/${id}`)).toMatchObject({ player: second.name, recording });
});

test.each([
  [{ score: 99 }, /claims a score of 99/],
  [{ ticks: 1300 }, /after its game has ended/],
  [{ ticks: 1199 }, /not finished/],
])('a stored run’s commands with %j are refused', async (changes, reason) => {
  const idle = { ...finished(0), seed: 77, commands: [], score: 0, ticks: 1200 };
  expect((await upload(ada, idle)).status).toBe(200);
  expect((await upload(bob, { ...idle, ...changes })).body.error.message).toMatch(reason);
});

test.each([
  ['an edited score', { ...finished(2), score: 99 }, /claims a score of 99/],
  ['a changed seed', { ...finished(2), seed: 3 }, /claims a score/],
  ['a game that is not over', midGame(), /not finished/],
  ['ticks after the end', { ...finished(2), ticks: 1300 }, /after its game has ended/],
  ['a setting out of range', { ...finished(2), config: { unit: 99 } }, /from 5 to 25/],
])('%s is refused', async (_, recording, reason) => {
  const answer = await upload(ada, recording);
  expect(answer).toMatchObject({ status: 422, body: { error: { message: expect.stringMatching(reason) } } });
});

test('a board lists each player’s best by those rules, for any seed and for one', async () => {
  const [low, middle, high] = [1, 2, 3]
    .map((seed) => finished(seed, { pace: 200 }))
    .sort((a, b) => a.score - b.score);
  await upload(ada, high);
  await upload(ada, low);
  await upload(bob, middle);
  const board = await bob.get('/api/leaderboards/kuvid?PACE=200&seconds=20&difficulty=medium');
  expect(players(board)).toEqual([
    [1, 'Ada'],
    [2, 'Bob'],
  ]);
  expect(board.entries[0].score).toBe(high.score);
  expect(board.you).toEqual(board.entries[1]);
  const seeded = await bob.get(`/api/leaderboards/kuvid?seconds=20&pace=200&seed=${low.seed}`);
  expect(seeded).toMatchObject({ entries: [{ player: 'Ada', score: low.score }], you: null });
  expect((await bob.get('/api/leaderboards/kuvid')).entries).toEqual([]);
  expect((await bob.send('GET', '/api/leaderboards/kuvid?page=0')).status).toBe(400);
});

test('a board has pages of 20, a tie goes to the earlier run, and your rank is on every page', async () => {
  const field = await Promise.all(Array.from({ length: 21 }, () => new Visitor(site).signUp()));
  const idle = { ...finished(0, { seconds: 10 }), commands: [], score: 0, ticks: 600 };
  for (const [seed, player] of field.entries()) await upload(player, { ...idle, seed });
  const first = await field[20].get('/api/leaderboards/kuvid?seconds=10');
  expect(players(first)).toEqual(field.slice(0, 20).map(({ name }, index) => [index + 1, name]));
  expect(first).toMatchObject({ hasMore: true, you: { rank: 21 } });
  const second = await field[4].get('/api/leaderboards/kuvid?seconds=10&page=2');
  expect(second).toMatchObject({
    entries: [{ rank: 21, player: field[20].name }],
    hasMore: false,
    you: { rank: 5 },
  });
});

test('one sender’s flood is told to retry, and holds up no one else', async () => {
  const recording = finished(9, { seconds: 1800, difficulty: 'easy' });
  const own = finished(10);
  const flood = Array.from({ length: 110 }, () => upload(ada, recording));
  let checked = 0;
  for (const answer of flood) answer.then(({ status }) => (checked += status === 200));
  await Promise.any(flood.map(async (answer) => expect((await answer).status).toBe(503)));
  const before = checked;
  expect((await upload(bob, own)).status).toBe(200);
  // 64 of the flood are waiting.
  expect(checked - before).toBeLessThan(32);
  const answers = await Promise.all(flood);
  expect(new Set(answers.map(({ status, body }) => body.error?.code ?? status))).toEqual(
    new Set([200, 'busy']),
  );
});

test('a run with other shapes is on the same board, under the id that it always had', async () => {
  const config = { seconds: 10, alphaStructure: 'linear', alphaSpin: true };
  const idle = { ...finished(7, config), commands: [], score: 0 };
  expect((await upload(ada, idle)).body.id).toBe('6a6409c3-6e55-5579-adc2-f8fc871b1c21');
  for (const query of ['', '&betaStructure=linear&rules=1'])
    expect(
      players(await ada.get(`/api/leaderboards/kuvid?seconds=10&seed=7${query}`)).map(([, name]) => name),
    ).toContain('Ada');
  expect((await ada.send('GET', '/api/leaderboards/kuvid?rules=2')).status).toBe(400);
});

test('a board that names no rules is of the newest', async () => {
  const recording = toRecording(botPlay(games.banana, { seconds: 10 }, 3));
  await upload(ada, recording);
  for (const query of ['', '&seed=3'])
    expect(players(await ada.get(`/api/leaderboards/banana?seconds=10${query}`))).toEqual([[1, 'Ada']]);
  expect(players(await ada.get('/api/leaderboards/banana?seconds=10&rules=1'))).toEqual([]);
});

test('a cursor that the server never gave is said to be stale', async () => {
  const { cursor } = await ada.get('/api/runs');
  expect([
    (await ada.get(`/api/runs?after=${cursor}`)).isStale,
    (await ada.get(`/api/runs?after=${cursor + 1}`)).isStale,
  ]).toEqual([undefined, true]);
});
