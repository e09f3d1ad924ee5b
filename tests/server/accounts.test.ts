import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { finished, midGame, sharedSite } from './shared-site';
import { PASSWORD, Visitor } from './visitor';

const site = sharedSite();
const guest = () => new Visitor(site);
const nameOf = async (visitor) => (await visitor.get('/api/account')).account?.name;

test('a name is unique whatever its case, width or spacing, and signs in however it is typed', async () => {
  await guest().signUp('Ada Straße');
  for (const name of ['ADA STRASSE', ' ada  straße ', 'Ａda Straße', 'Ada\u200b Straße']) {
    const { status, body } = await guest().send('POST', '/api/accounts', { name, password: PASSWORD });
    expect([status, body.error.code]).toEqual([409, 'name_taken']);
    const again = guest();
    expect(await again.signIn(name)).toBeNull();
    expect(await nameOf(again)).toBe('Ada Straße');
  }
});

test('of many who want one name at once, one gets it', async () => {
  const tries = Array.from({ length: 5 }, () =>
    guest().send('POST', '/api/accounts', { name: 'Rush', password: PASSWORD }),
  );
  expect((await Promise.all(tries)).map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
});

test.each([
  [{ name: 'x', password: PASSWORD }, 'A name has 2 to 40 characters.'],
  [{ name: 'x'.repeat(41), password: PASSWORD }, 'A name has 2 to 40 characters.'],
  [{ name: 'a\0b', password: PASSWORD }, 'A name cannot hold control characters.'],
  [{ name: true, password: PASSWORD }, 'A name is needed.'],
  [{ name: 'Short', password: '1234567' }, 'A password needs at least 8 characters.'],
  ['{"name":', 'The request’s body is not valid JSON.'],
])('a sign-up with %j is refused with a reason', async (sent, message) => {
  expect(await guest().send('POST', '/api/accounts', sent)).toMatchObject({
    status: 400,
    body: { error: { message } },
  });
});

test('the eleventh guess is throttled, whatever address it claims, until the password is reset', async () => {
  const { name, recoveryCode } = await guest().signUp();
  const guesser = guest();
  for (let guess = 1; guess <= 10; guess++) {
    const claim = { 'x-forwarded-for': `192.0.2.${guess}` };
    expect(await guesser.signIn(name, 'wrong guess', claim)).toBe('That name and password do not match.');
  }
  expect(await guesser.signIn(name.toUpperCase())).toBe('Too many attempts. Try again in 10 min.');
  expect(await nameOf(guesser)).toBeUndefined();
  await guesser.send('POST', '/api/accounts/recover', { name, recoveryCode, password: 'a new password' });
  expect(await guesser.signIn(name, 'a new password')).toBeNull();
});

test('changing the password needs the old one, and ends every other sign-in', async () => {
  const laptop = await guest().signUp();
  const phone = guest();
  await phone.signIn(laptop.name);
  const change = (current) =>
    laptop.send('PUT', '/api/account/password', { current, password: 'a new password' });
  expect((await change('not the password')).status).toBe(403);
  expect(await nameOf(phone)).toBe(laptop.name);

  expect((await change(PASSWORD)).status).toBe(200);
  expect(await nameOf(laptop)).toBe(laptop.name);
  expect((await phone.send('GET', '/api/saves')).status).toBe(401);
  expect(await phone.get('/api/auth/session')).toEqual({});
  expect(await phone.signIn(laptop.name)).not.toBeNull();
  expect(await phone.signIn(laptop.name, 'a new password')).toBeNull();
});

test('a recovery code works once, however it is typed, and ends every sign-in', async () => {
  const player = await guest().signUp();
  const recover = (recoveryCode, password = 'a new password') =>
    guest().send('POST', '/api/accounts/recover', { name: player.name, recoveryCode, password });
  expect((await recover('AAAAA-AAAAA-AAAAA-AAAAA')).status).toBe(403);
  const { body } = await recover(
    ` ${player.recoveryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}\n`,
  );
  expect(await nameOf(player)).toBeUndefined();
  expect(await guest().signIn(player.name, 'a new password')).toBeNull();
  expect((await recover(player.recoveryCode, 'another password')).status).toBe(403);
  expect((await recover(body.recoveryCode)).status).toBe(200);
});

test('a reset that is sent again, or twice at once, gives the same new code, which works', async () => {
  const { name, recoveryCode } = await guest().signUp();
  const recover = async (code, password) =>
    (await guest().send('POST', '/api/accounts/recover', { name, recoveryCode: code, password })).body;
  const reset = () => recover(recoveryCode, 'a new password');
  const answers = [...(await Promise.all([reset(), reset()])), await reset()];
  expect(answers[0].recoveryCode).toMatch(/^(\w{5}-){3}\w{5}$/);
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  // The password alone does not give the code.
  expect((await recover('AAAAA-AAAAA-AAAAA-AAAAA', 'a new password')).error.code).toBe('wrong_code');
  expect((await recover(answers[0].recoveryCode, 'a third password')).recoveryCode).not.toBe(
    answers[0].recoveryCode,
  );
  expect((await reset()).error.code).toBe('wrong_code');
});

test('a change of password that is sent again gives the same code, whether or not its cookie arrived', async () => {
  const player = await guest().signUp();
  const before = new Visitor(site, { cookie: player.cookie });
  const change = (visitor, password) =>
    visitor.send('PUT', '/api/account/password', { current: PASSWORD, password });
  const { body } = await change(player, 'a new password');
  expect((await change(player, 'a new password')).body).toEqual(body);
  expect((await change(before, 'another password')).status).toBe(401);
  expect((await change(before, 'a new password')).body).toEqual(body);
  before.headers = {};
  expect(await nameOf(before)).toBe(player.name);
});

test('signing out ends that sign-in on the server, renewed or not, and no other', async () => {
  const laptop = await guest().signUp();
  const phone = guest();
  await phone.signIn(laptop.name);
  const copy = () => Object.assign(guest(), { cookies: new Map(laptop.cookies) });
  const first = copy();
  await laptop.get('/api/auth/session');
  const renewed = copy();
  await laptop.send('POST', '/api/auth/signout', { ...(await laptop.get('/api/auth/csrf')), json: 'true' });
  for (const stale of [first, renewed]) {
    await stale.get('/api/auth/session');
    expect((await stale.send('GET', '/api/saves')).status).toBe(401);
  }
  expect(await nameOf(phone)).toBe(laptop.name);
});

test('a player can take a free name, but not another’s', async () => {
  const one = await guest().signUp();
  const other = await guest().signUp();
  expect((await one.send('PATCH', '/api/account', { name: other.name.toUpperCase() })).status).toBe(409);
  await one.send('PATCH', '/api/account', { name: 'Renamed' });
  expect(await guest().signIn('renamed')).toBeNull();
});

test('all of a player’s data downloads without a secret, and goes with the account', async () => {
  const player = await guest().signUp();
  const id = randomUUID();
  const save = midGame();
  const run = finished(1);
  await player.send('PUT', `/api/saves/${id}`, { name: 'Mine', revision: 0, recording: save });
  const uploaded = (await player.send('POST', '/api/runs', { recording: run })).body;
  expect(await player.get('/api/account/export')).toEqual({
    format: 1,
    account: { id: player.id, name: player.name, createdAt: expect.any(Number), identities: [] },
    saves: [{ id, name: 'Mine', revision: 1, savedAt: expect.any(Number), recording: save }],
    runs: [{ id: uploaded.id, finishedAt: expect.any(Number), recording: run }],
    drafts: [],
    challenges: [],
    levels: [],
    likes: [],
  });

  expect((await player.send('DELETE', '/api/account', { password: 'not the password' })).status).toBe(403);
  expect(await guest().get(`/api/accounts/${player.id}`)).toEqual({ isDeleted: false });
  expect((await player.send('DELETE', '/api/account', { password: PASSWORD })).status).toBe(200);
  expect(await guest().get(`/api/accounts/${player.id}`)).toEqual({ isDeleted: true });
  // As after a backup is restored: devices must keep what they have.
  expect(await guest().get(`/api/accounts/${randomUUID()}`)).toEqual({ isDeleted: false, isUnknown: true });
  expect((await guest().send('GET', `/api/runs/${uploaded.id}`)).status).toBe(404);
  expect((await guest().get('/api/leaderboards/kuvid?seconds=20')).entries).toEqual([]);
  const namesake = await guest().signUp(player.name);
  expect(await namesake.get('/api/saves')).toEqual({ saves: [], deleted: [] });
  expect(await nameOf(player)).toBeUndefined();
});
