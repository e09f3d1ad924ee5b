import { expect, test } from 'vitest';
import { openDatabase } from './open-database';
import { finished, midGame, sharedSite } from './shared-site';
import { PASSWORD, Visitor } from './visitor';

const DAY = 86_400_000;
const site = sharedSite({ KUVID_TRUST_PROXY: '1' });
let addresses = 0;
const guest = () => new Visitor(site, { 'x-forwarded-for': `192.0.2.${++addresses}` });
const make = (maker, body) => maker.send('POST', '/api/challenges', body);
const codeOf = async (maker, body) => (await make(maker, body)).body.code;
const open = (code) => guest().send('GET', `/api/challenges/${code}`);

/** A game in which nothing is done. */
const worse = (seed) => ({ ...finished(seed), commands: [], score: 0 });

test('a guest makes a challenge, once however often it is sent, and anyone can read it', async () => {
  const recording = finished(1);
  const { status, body } = await make(guest(), { recording, name: ' Ann ' });
  expect([status, body]).toEqual([201, { code: expect.stringMatching(/^\w{8}$/) }]);
  expect(await codeOf(guest(), { recording, name: 'Ann' })).toBe(body.code);
  expect((await open(`${body.code.toLowerCase()}.`)).body).toMatchObject({
    name: 'Ann',
    isGuest: true,
    game: 'kuvid',
    score: recording.score,
    recording,
    answers: [],
  });
  expect((await guest().get('/api/leaderboards/kuvid?seconds=20')).entries).toEqual([]);
});

test('the first link lists every reply, and replies to those, best first', async () => {
  const first = await codeOf(guest(), { recording: worse(2), name: 'Ann' });
  const reply = await codeOf(guest(), { recording: worse(2), name: 'Bob', answers: first });
  const cy = await guest().signUp('Cy');
  const again = await codeOf(cy, { recording: finished(2), name: 'Ignored', answers: reply });
  const listed = async (code) =>
    (await open(code)).body.answers.map(({ code: each, name, isGuest }) => [each, name, isGuest]);
  expect(await listed(first)).toEqual([
    [again, 'Cy', false],
    [reply, 'Bob', true],
  ]);
  expect(await listed(reply)).toEqual([[again, 'Cy', false]]);
  expect((await cy.get(`/api/challenges?codes=${first}`)).challenges).toMatchObject([
    { code: again, replies: 0 },
    { code: first, replies: 2 },
  ]);

  expect((await cy.get('/api/account/export')).challenges).toMatchObject([{ code: again, answers: reply }]);
  await cy.send('DELETE', '/api/account', { password: PASSWORD });
  expect(await listed(first)).toEqual([[reply, 'Bob', true]]);
});

test('a challenge is checked as a run is, and a reply must be of the same game', async () => {
  const recording = finished(3);
  const answers = await codeOf(guest(), { recording });
  for (const [body, status, words] of [
    [{ recording: { ...recording, score: 999 } }, 422, 'plays out to'],
    [{ recording: midGame() }, 422, 'not finished'],
    [{ recording: { ...recording, isPractice: true } }, 422, 'practice'],
    [{ recording: finished(4), answers }, 422, 'seed'],
    [{ recording: finished(3, { pace: 90 }), answers }, 422, 'rules'],
    [{ recording, answers: 'NOPE' }, 404, 'No challenge'],
    [{ recording, name: 'x'.repeat(41) }, 400, 'name'],
    [{ recording, padding: 'x'.repeat(1 << 20) }, 413, '1 MB'],
  ])
    expect(await make(guest(), body)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(words) } },
    });
});

test('practice is no run', async () => {
  const player = await guest().signUp();
  expect(
    (await player.send('POST', '/api/runs', { recording: { ...finished(5), isPractice: true } })).status,
  ).toBe(422);
});

test('a guest’s challenge lasts 90 days from when it was last opened, and an account’s for good', async () => {
  const db = await openDatabase(site.storage.env);
  const makers = [guest(), guest(), await guest().signUp()];
  const codes = await Promise.all(
    makers.map((maker, index) => codeOf(maker, { recording: finished(10 + index) })),
  );
  const age = (code, days) =>
    db
      .updateTable('challenges')
      .set((row) => ({ opened_at: row('opened_at', '-', days * DAY) }))
      .where('code', '=', code)
      .execute();
  await age(codes[0], 89);
  await open(codes[0]);
  for (const [index, days] of [89, 91, 400].entries()) await age(codes[index], days);
  expect(await Promise.all(codes.map(async (code) => (await open(code)).status))).toEqual([200, 404, 200]);
});

test('guests at one address may send 200 units of 32 kB in ten minutes', async () => {
  const hog = guest();
  const body = { recording: finished(20), padding: 'x'.repeat(24 * 32 * 1024) };
  const statuses = [];
  for (let time = 0; time < 9; time++) statuses.push((await make(hog, body)).status);
  expect(statuses).toEqual([...Array(8).fill(201), 429]);
});

test('guests stay within 32 MB an address and 256 MB in all, where the heaviest sender’s unopened challenges make way', async () => {
  const db = await openDatabase(site.storage.env);
  const hog = guest();
  const [opened, unopened] = [
    await codeOf(hog, { recording: finished(30) }),
    await codeOf(hog, { recording: finished(32) }),
  ];
  const statusOf = async (code) => (await guest().send('GET', `/api/challenges/${code}`)).status;
  const weigh = (code, mb) =>
    db
      .updateTable('challenges')
      .set({ bytes: mb * 2 ** 20 })
      .where('code', '=', code)
      .execute();
  await statusOf(opened);
  await weigh(unopened, 32);
  expect((await make(hog, { recording: finished(33) })).body.error.message).toMatch(/at your address/);

  await weigh(opened, 230);
  expect((await make(guest(), { recording: finished(33) })).status).toBe(201);
  expect([await statusOf(opened), await statusOf(unopened)]).toEqual([200, 404]);

  await weigh(opened, 256);
  expect(await make(guest(), { recording: finished(31) })).toMatchObject({
    status: 413,
    body: { error: { code: 'quota' } },
  });
  expect((await make(await guest().signUp(), { recording: finished(31) })).status).toBe(201);
  await db.deleteFrom('challenges').where('code', '=', opened).execute();
});

test('one address’s replies push no one else’s off the list', async () => {
  const recording = finished(41, { seconds: 10 });
  const answers = await codeOf(guest(), { recording });
  await make(guest(), { recording: { ...recording, commands: [], score: 0 }, name: 'Real', answers });
  const flooder = guest();
  for (let count = 1; count <= 52; count++) {
    const commands = [...Array(count).fill([0, { type: 'move', direction: 0 }]), ...recording.commands];
    await codeOf(flooder, { recording: { ...recording, commands }, name: 'Flood', answers });
  }
  const names = (await guest().get(`/api/challenges/${answers}`)).answers.map(({ name }) => name);
  expect(names.sort()).toEqual([...Array(50).fill('Flood'), 'Real']);
});

test('a challenge opens while the database takes no write', async () => {
  const code = await codeOf(guest(), { recording: finished(42) });
  const db = await openDatabase(site.storage.env);
  await db.transaction().execute(async (lock) => {
    await lock
      .updateTable('challenges')
      .set({ opened_at: Date.now() - 2 * DAY })
      .where('code', '=', code)
      .execute();
    expect((await guest().send('GET', `/api/challenges/${code}`)).status).toBe(200);
  });
});

test('a run that is sent back under two nicknames is listed once', async () => {
  const answers = await codeOf(guest(), { recording: worse(40), name: 'Ann' });
  for (const name of ['Bob', 'Rob']) await make(guest(), { recording: finished(40), name, answers });
  expect((await open(answers)).body.answers).toMatchObject([{ name: 'Bob' }]);
});
