// The host's commands, against a site that is running.
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { failure } from './failure';
import { kuvid, tryKuvid } from '../server/command';
import { Guest, makeRoom, until } from '../server/room-client';
import { finished, sharedSite } from '../server/shared-site';
import { PASSWORD, Visitor } from '../server/visitor';

const site = sharedSite({ KUVID_TRUST_PROXY: '1' });
let addresses = 0;
const guest = () => new Visitor(site, { 'x-forwarded-for': `192.0.2.${++addresses}` });
const host = (...args) => kuvid(site.storage.env, ...args);
const attempt = (args, typed) => tryKuvid(site.storage.env, args, typed);
const upload = async (player, recording) => (await player.send('POST', '/api/runs', { recording })).body;
const challenge = async (maker, body) => (await maker.send('POST', '/api/challenges', body)).body.code;
const statusOf = async (path) => (await guest().send('GET', path)).status;
const board = async (query) => (await guest().get(`/api/leaderboards/kuvid?${query}`)).entries;
const ranks = async (query) => (await board(query)).map(({ rank, player }) => `${rank} ${player}`);
/** A game in which nothing is done, and so scores 0. */
const idle = (seed, changes) => ({ ...finished(seed, changes), commands: [], score: 0 });

test('find lists players by any part of their name, or by id', async () => {
  const [ann] = [await guest().signUp('Änn 100%'), await guest().signUp('Joänna')];
  await upload(ann, finished(1));
  const names = async (...text) => (await host('player', 'find', ...text)).match(/(?<=active +)\S.*/g);
  expect((await names(' ÄNN')).sort()).toEqual(['Joänna', 'Änn 100%']);
  expect(await names('%')).toEqual(['Änn 100%']);
  expect(await names()).toHaveLength(2);
  expect(await host('player', 'find', ann.id)).toMatch(/\n\S{36} +\d{4}-\d\d-\d\d +1 +active +Änn 100%\n$/);
  expect(await attempt(['player', 'suspend', 'Nobody'])).toMatchObject(
    failure(/No player is called “Nobody”/),
  );
});

test('rename changes a name on boards and in a rival’s history, and keeps the player signed in', async () => {
  const [rude, rival] = [await guest().signUp('Rude'), await guest().signUp('Rival')];
  await upload(rude, finished(2, { seconds: 21 }));
  const code = await makeRoom(site, { game: 'kuvid' });
  const enter = ({ cookie }) => Guest.enter(site, code, { headers: { cookie } });
  const members = [await enter(rival), await enter(rude)];
  for (const type of ['start', 'end']) await members[0].send({ type });
  await until(async () => (await rival.get('/api/runs')).runs.length > 0);
  for (const member of members) member.close();
  const { cursor } = await rival.get('/api/runs');

  expect(await attempt(['player', 'rename', 'rude', 'RIVAL'])).toMatchObject(failure(/name is taken/));
  expect(await attempt(['player', 'rename', 'rude', 'x'])).toMatchObject(failure(/2 to 40 characters/));
  await host('player', 'rename', 'rude', ' Polite ');
  expect(await ranks('seconds=21')).toEqual(['1 Polite']);
  expect((await rude.get('/api/account')).account.name).toBe('Polite');
  expect((await rival.get(`/api/runs?after=${cursor}`)).runs).toMatchObject([
    { race: { names: ['Rival', 'Polite'] } },
  ]);
});

test('a suspended player is shut out and unseen, and comes back to the very same places', async () => {
  const rules = { seconds: 22 };
  const [first, second] = [await guest().signUp('First'), await guest().signUp('Second')];
  // A tie, in which the later upload claims the earlier time.
  const { id } = await upload(first, idle(1, rules));
  await upload(first, idle(2, rules));
  await second.send('POST', '/api/runs', { recording: idle(3, rules), finishedAt: Date.now() - 60_000 });
  const asked = await challenge(second, { recording: idle(3, rules) });
  const reply = await challenge(first, { recording: finished(3, rules), answers: asked });
  const before = await board('seconds=22');
  expect(await ranks('seconds=22')).toEqual(['1 First', '2 Second']);

  await host('player', 'suspend', 'First');
  expect([await ranks('seconds=22'), await ranks('seconds=22&seed=2')]).toEqual([['1 Second'], []]);
  expect((await first.send('GET', '/api/saves')).status).toBe(401);
  expect(await guest().signIn('First')).toMatch(/suspended/);
  expect([await statusOf(`/api/runs/${id}`), await statusOf(`/api/challenges/${reply}`)]).toEqual([404, 404]);
  expect((await second.get('/api/challenges')).challenges).toMatchObject([{ replies: 0 }]);
  expect(await host('player', 'find', 'First')).toContain('suspended');

  await host('player', 'reinstate', first.id);
  expect([await board('seconds=22'), await ranks('seconds=22&seed=2')]).toEqual([before, ['1 First']]);
  expect((await first.get('/api/runs')).runs).toHaveLength(2);
  expect(await statusOf(`/api/challenges/${reply}`)).toBe(200);
});

test('an open room follows a rename, and a suspended player leaves it', async () => {
  const players = [await guest().signUp('Onlooker'), await guest().signUp('Loud')];
  const code = await makeRoom(site);
  const members = [];
  for (const { cookie } of players) members.push(await Guest.enter(site, code, { headers: { cookie } }));
  onTestFinished(() => members.forEach((member) => member.close()));
  const names = () => members[0].room.members.map(({ name }) => name).join();
  await host('player', 'rename', 'Loud', 'Quiet');
  await until(() => names() === 'Onlooker,Quiet', 10);
  await host('player', 'suspend', 'Quiet');
  await until(() => members[1].fault && names() === 'Onlooker', 10);
  expect(members[1].fault.code).toBe('no_seat');
});

test('delete asks first, and then takes the player off the boards', async () => {
  const [leaver, stayer] = [await guest().signUp('Leaver'), await guest().signUp('Stayer')];
  await upload(leaver, finished(1, { seconds: 23 }));
  await upload(stayer, idle(1, { seconds: 23 }));
  for (const answer of ['', 'no\n'])
    expect(await attempt(['player', 'delete', 'Leaver'], answer)).toMatchObject(
      failure(/Nothing was changed/),
    );
  expect(await ranks('seconds=23')).toEqual(['1 Leaver', '2 Stayer']);
  expect((await attempt(['player', 'delete', 'Leaver'], ' Y\r\n')).status).toBe(0);
  expect(await ranks('seconds=23')).toEqual(['1 Stayer']);
  expect(await leaver.get(`/api/accounts/${leaver.id}`)).toEqual({ isDeleted: true });
});

test('a recovery code from the host sets a password, for an old account and for a new one', async () => {
  const codeIn = (output) => /(\w{5}-){3}\w{5}/.exec(output)[0];
  const recover = async (name, recoveryCode) =>
    (await guest().send('POST', '/api/accounts/recover', { name, recoveryCode, password: `${PASSWORD}!` }))
      .status;
  const { recoveryCode: lost } = await guest().signUp('Forgetful');
  const codes = {
    Forgetful: codeIn(await host('player', 'recovery-code', 'Forgetful', '--yes')),
    Pupil: codeIn(await host('player', 'add', 'Pupil')),
  };
  expect(await recover('Forgetful', lost)).toBe(403);
  for (const [name, code] of Object.entries(codes)) {
    expect(await recover(name, code)).toBe(200);
    expect(await guest().signIn(name, `${PASSWORD}!`)).toBeNull();
  }
  expect(await attempt(['player', 'add', 'pupil'])).toMatchObject(failure(/name is taken/));
});

test('a removed run gives way to its player’s next best, and cannot be sent again', async () => {
  const rules = { seconds: 24 };
  const [cheat, honest] = [await guest().signUp('Cheat'), await guest().signUp('Honest')];
  await upload(honest, idle(1, rules));
  await upload(cheat, idle(2, rules));
  const { id } = await upload(cheat, finished(3, rules));
  await upload(honest, finished(3, rules));
  const { cursor } = await cheat.get('/api/runs');
  expect(await ranks('seconds=24')).toEqual(['1 Cheat', '2 Honest']);

  expect(await attempt(['run', 'remove', id])).toMatchObject(
    failure(/in KuVid by “Cheat”.*Nothing was changed/s),
  );
  await host('run', 'remove', `${site.url}/replay/${id}?back=%2Fleaderboard%2Fkuvid.`, '--yes');
  expect([await ranks('seconds=24'), await ranks('seconds=24&seed=3')]).toEqual([
    ['1 Honest', '2 Cheat'],
    [],
  ]);
  expect(await statusOf(`/api/runs/${id}`)).toBe(404);
  for (const player of [cheat, honest])
    expect((await upload(player, finished(3, rules))).error.code).toBe('removed');
  const next = await upload(cheat, idle(4, rules));
  expect((await cheat.get(`/api/runs?after=${cursor}`)).runs).toMatchObject([{ id: next.id }]);
  expect(await attempt(['run', 'remove', randomUUID(), '-y'])).toMatchObject(failure(/No run has the id/));
});

test('a removed challenge is gone, and its reply stays', async () => {
  const code = await challenge(guest(), { recording: idle(5), name: 'Rude guest' });
  const reply = await challenge(guest(), { recording: finished(5), name: 'Bob', answers: code });
  expect(await attempt(['challenge', 'remove', code])).toMatchObject(failure(/“Rude guest”.*Nothing was/s));
  await host('challenge', 'remove', `${site.url}/challenge/${code.toLowerCase()}/`, '--yes');
  expect(await statusOf(`/api/challenges/${code}`)).toBe(404);
  const { name, first } = await guest().get(`/api/challenges/${reply}`);
  expect([name, first]).toEqual(['Bob', undefined]);
});

test('reports count each person once, and leave the list when the name has been dealt with', async () => {
  const report = async (reporter, body) => (await reporter.send('POST', '/api/reports', body)).status;
  const listed = async () =>
    [...(await host('reports')).matchAll(/^(\d+) +\S+ +(\w+) \S+ +(.*)/gm)].map((parts) =>
      parts.slice(1).join(' '),
    );
  const [nasty, witness] = [await guest().signUp('Nasty'), await guest().signUp('Witness')];
  const own = await challenge(nasty, { recording: idle(6) });
  const code = await challenge(guest(), { recording: idle(7), name: 'Worse' });
  const passerBy = guest();
  for (const [reporter, body] of [
    [witness, { player: 'nasty' }],
    [witness, { challenge: own }],
    [passerBy, { player: 'Nasty' }],
    [passerBy, { player: 'Nasty' }],
    [passerBy, { challenge: code }],
  ])
    expect(await report(reporter, body)).toBe(201);
  expect([await report(passerBy, { player: 'Nobody' }), await report(passerBy, {})]).toEqual([404, 400]);
  expect(await listed()).toEqual(['2 player Nasty', '1 challenge Worse']);

  await host('player', 'rename', 'Nasty', 'Nice');
  expect(await listed()).toEqual(['1 challenge Worse']);
  await host('reports', 'dismiss', 'worse');
  expect(await listed()).toEqual([]);

  for (let count = 0; count < 30; count++) await report(passerBy, { player: 'Witness' });
  expect(await report(passerBy, { player: 'Witness' })).toBe(429);
});

test('guests’ challenges are cleared in bulk, and accounts’ stay', async () => {
  const makers = [guest(), guest(), await guest().signUp()];
  const codes = await Promise.all(
    makers.map((maker, index) => challenge(maker, { recording: finished(90 + index) })),
  );
  const statuses = () => Promise.all(codes.map((code) => statusOf(`/api/challenges/${code}`)));
  await statusOf(`/api/challenges/${codes[1]}`);
  expect(await host('challenge', 'clear-guests', '--days', '1')).toContain('No guest’s challenge matches');
  await host('challenge', 'clear-guests', '--unopened', '--yes');
  expect(await statuses()).toEqual([404, 200, 200]);
  await host('challenge', 'clear-guests', '--yes');
  expect(await statuses()).toEqual([404, 404, 200]);
});

test('a level can be reported and removed, and leaves the gallery while its author is suspended', async () => {
  const author = await guest().signUp('Leveller');
  const publish = async (title, seed) =>
    (await author.send('POST', '/api/levels', { title, recording: finished(seed) })).body.code;
  const [rude] = [await publish('Moderated rude', 901), await publish('Moderated fine', 902)];
  const titles = async () => (await guest().get('/api/levels?q=moderated')).levels.map(({ title }) => title);

  await guest().send('POST', '/api/reports', { level: rude });
  expect(await host('reports')).toMatch(new RegExp(`level ${rude} +Moderated rude`));
  await host('level', 'remove', `${site.url}/level/${rude}.`, '--yes');
  expect(await titles()).toEqual(['Moderated fine']);
  expect(await host('reports')).not.toContain(rude);

  await host('player', 'suspend', 'Leveller');
  expect(await titles()).toEqual([]);
  await host('player', 'reinstate', 'Leveller');
  expect(await titles()).toEqual(['Moderated fine']);
  await host('player', 'delete', 'Leveller', '--yes');
  expect(await titles()).toEqual([]);
});
