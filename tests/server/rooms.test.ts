import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { describe, test } from 'vitest';
import { parseRecording } from '@/game/engine/recording';
import { replayMatch } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { store } from '@/lib/client/store';
import { clearIdleRooms } from '@/lib/server/rooms/owner/store';
import { openDatabase } from './open-database';
import { ownSite, ownStorage } from './own-site';
import { gatherAt, Guest, makeRoom, until } from './room-client';
import { sharedSite } from './shared-site';
import { PASSWORD, Visitor } from './visitor';

const site = sharedSite();
const TEN_SECONDS = { game: 'recoil', config: { seconds: 10, headStart: 150 }, seed: 5 };

const gather = (...given) => gatherAt(site, ...given);

describe.concurrent('in a room', () => {
  test('one request makes it, with a code of six and a short Outbreak', async (context) => {
    const { expect } = context;
    const { code, enter } = await gather(context, undefined);
    expect(code).toMatch(/^\w{6}$/);
    expect((await enter()).room.terms).toMatchObject({ game: 'outbreak', config: { acts: 1 } });
    const kuvid = await gather(context, { game: 'kuvid', config: { cure: 9 } }, 'Ann');
    expect(kuvid.guests[0].room.terms.config).toMatchObject({ mode: 'online', cure: 9 });
    const typed = await Guest.enter(site, ` ${code.slice(0, 3)}-${code.slice(3)}.`.toLowerCase());
    typed.close();
    expect(typed.room.members).toHaveLength(2);
    expect(JSON.stringify(typed.room)).not.toMatch(/token|accountId/i);
    expect((await Guest.enter(site, 'NOWHERE')).fault.code).toBe('not_found');
  });

  test('two people and a bot race on one seed while a latecomer watches, and each has it in their history', async (context) => {
    const { expect } = context;
    const account = await new Visitor(site).signUp();
    const {
      enter,
      guests: [host, idler],
    } = await gather(context, TEN_SECONDS, account, 'Idler');
    await host.send({ type: 'add-bot' });
    await host.send({ type: 'start' });
    const playing = [host.play(1, games.recoil.createBot(1)), idler.play()];
    await until(() => host.clock > 120);
    const late = await enter({ nickname: 'Late' });
    expect(await late.try({ type: 'batch', round: 1, fromTick: 0, throughTick: 1, commands: [] })).toBe(
      'no_seat',
    );
    expect((await idler.fetchRound()).body.error.code).toBe('not_finished');
    const [round] = await Promise.all([...playing, late.play()]);

    const scores = round.entrants.map(({ result }) => result.score);
    expect(round.terms.seed).toBe(5);
    expect(scores[0]).toBe(games.recoil.score(host.match.own.state));
    expect(round.ranking.places).toEqual(
      scores.map((own) => 1 + scores.filter((other) => other > own).length),
    );
    expect(scores[2]).toBeGreaterThan(scores[1]);
    expect(late.room.round).toEqual(round);
    expect(late.logs[0].commands).toEqual(host.match.own.playthrough.commands);
    expect((await late.fetchRound()).status).toBe(403);

    const { summary, recording } = (await idler.fetchRound()).body;
    expect(summary).toMatchObject({
      ranked: false,
      race: { outcome: 'lost', place: 3, names: ['Idler', 'Bot', account.name] },
    });
    const fields = replayMatch(games.recoil, parseRecording(games.recoil, recording));
    expect(fields.map(({ state }) => games.recoil.score(state))).toEqual([scores[1], scores[2], scores[0]]);
    await until(async () => (await account.get('/api/runs')).runs.length > 0);
    expect((await account.get('/api/runs')).runs).toMatchObject([
      { score: scores[0], race: { names: [account.name, 'Idler', 'Bot'] } },
    ]);
    expect((await account.get('/api/leaderboards/recoil?seconds=10&headStart=150')).entries).toEqual([]);

    await host.send({ type: 'pick', game: 'banana' });
    await host.send({ type: 'start' });
    await host.send({ type: 'end' });
    await until(() => late.room.round.number === 2 && late.room.round.ranking);
    expect(late.room.round).toMatchObject({ terms: { game: 'banana' }, entrants: { length: 4 } });
    expect(late.room.members.map(({ points }) => points)).toEqual([
      ...round.entrants.map(({ result }) => result.points + 1),
      1,
    ]);
  });

  test('only the host picks, removes and starts, and the next takes over from one who leaves', async (context) => {
    const { expect } = context;
    const {
      enter,
      guests: [host, second, third],
    } = await gather(context, undefined, 'Ann', 'Bob', 'Cy');
    for (const message of [
      { type: 'start' },
      { type: 'add-bot' },
      { type: 'pick', game: 'kuvid' },
      { type: 'remove', member: host.me.id },
    ])
      expect(await second.try(message)).toBe('not_host');
    await host.send({ type: 'remove', member: third.me.id });
    await until(() => third.fault);
    expect([third.fault.code, (await enter({ token: third.identity.token })).fault.code]).toEqual([
      'removed',
      'removed',
    ]);
    await host.send({ type: 'react', reaction: 'Good game' });
    await host.send({ type: 'leave' });
    await until(() => second.room.host === second.me.id);
    expect(store.get(second.reactionsAtom)).toMatchObject([
      { member: host.welcome.member, reaction: 'Good game' },
    ]);
    expect(await second.try({ type: 'start' })).toBe('too_few');
  });

  test('a second tab takes the seat, and signing in keeps it under the account’s name', async (context) => {
    const { expect } = context;
    const {
      enter,
      guests: [, first],
    } = await gather(context, undefined, 'Ann', 'Bob');
    const account = await new Visitor(site).signUp();
    const second = await enter({ token: first.identity.token, headers: { cookie: account.cookie } });
    await until(() => first.fault);
    expect(first.fault.code).toBe('replaced');
    expect(second.room.members).toMatchObject([
      { name: 'Ann' },
      { name: account.name, kind: 'account', seat: 1 },
    ]);
  });

  test('a guest’s forfeit goes into an account later, with its names, and no one can make one up', async (context) => {
    const { expect } = context;
    const {
      guests: [host, quitter],
    } = await gather(context, TEN_SECONDS, 'Ann', 'Bob');
    await host.send({ type: 'start' });
    await quitter.send({ type: 'leave' });
    await until(() => host.room.round?.ranking);
    const { summary, recording } = (await quitter.fetchRound()).body;
    const account = await new Visitor(site).signUp();
    const upload = (sent) => account.send('POST', '/api/runs', { recording: sent, names: ['', 'Ann'] });
    expect((await upload({ ...recording, ranking: { places: [1, 2], reason: 'forfeit' } })).status).toBe(422);
    expect((await upload(recording)).body.id).toBe(summary.id);
    expect((await account.get('/api/runs')).runs).toMatchObject([
      { ranked: false, race: { outcome: 'lost', names: ['', 'Ann'] } },
    ]);
  });

  test('an idle draw reaches every account, and a deleted one’s name leaves the others’ histories', async (context) => {
    const { expect } = context;
    const [ada, bob] = await Promise.all([1, 2].map(() => new Visitor(site).signUp()));
    const {
      guests: [host],
    } = await gather(context, { ...TEN_SECONDS, seed: 6 }, ada, bob, 'Cy');
    await host.send({ type: 'start' });
    await host.send({ type: 'end' });
    const races = async (account) => (await account.get('/api/runs')).runs.map(({ race }) => race);
    await until(async () => (await races(bob)).length > 0);
    expect(await races(ada)).toEqual([{ outcome: 'drawn', place: 1, names: [ada.name, bob.name, 'Cy'] }]);
    await ada.send('DELETE', '/api/account', { password: PASSWORD });
    expect(await races(bob)).toMatchObject([{ outcome: 'drawn', names: [bob.name, 'Cy', null] }]);
  });

  test('at a table each commands their own army alone, and all get the same log', async (context) => {
    const { expect } = context;
    const {
      guests: [host, second],
    } = await gather(context, { game: 'boxes', isTable: true }, 'Ann', 'Bob');
    await host.send({ type: 'start' });
    await until(() => second.room.round && second.clock > 30);
    await second.send({
      type: 'commands',
      round: 1,
      commands: [
        { type: 'buy', seat: 0, kind: 'wall' },
        { type: 'run', running: false },
      ],
    });
    await until(() => host.logs[0].commands.length > 1 && host.clock > 90);
    expect(host.logs[0].commands.map(([, command]) => command)).toEqual([
      { type: 'run', running: true },
      { type: 'buy', seat: 1, kind: 'wall' },
    ]);
    await host.send({ type: 'end' });
    await until(() => second.room.round.ranking);
    const { summary, recording } = (await second.fetchRound()).body;
    expect(summary.race.names).toEqual(['Ann', 'Bob', 'Computer', 'Computer']);
    expect(replayMatch(games.boxes, parseRecording(games.boxes, recording))[0].state.players[1].spawned).toBe(
      1,
    );
  });

  test('a proxy that lets no WebSocket through still lets a player in', async (context) => {
    const proxy = createServer((near, answer) => {
      const headers = { ...near.headers, connection: 'close' };
      const far = request(site.url + near.url, { method: near.method, headers }, (given) =>
        given.pipe(answer.writeHead(given.statusCode, given.headers)),
      );
      near.pipe(far.on('error', () => answer.destroy()));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const guest = await Guest.enter(
      { url: `http://127.0.0.1:${proxy.address().port}` },
      await makeRoom(site),
    );
    context.onTestFinished(() => (guest.close(), proxy.closeAllConnections(), void proxy.close()));
    await guest.send({ type: 'add-bot' });
    await until(() => guest.room.members.length === 2);
    context.expect(guest.socket.io.engine.transport.name).toBe('polling');
  });

  test('one account in two tabs has one seat, which the second takes over', async (context) => {
    const account = await new Visitor(site).signUp();
    const {
      guests: [first, second],
    } = await gather(context, undefined, account, account);
    await until(() => first.fault);
    context
      .expect([first.fault.code, second.room.members])
      .toMatchObject(['replaced', [{ name: account.name, seat: 0 }]]);
  });

  test('after a table, each player’s history has their own score', async (context) => {
    const { guests } = await gather(
      context,
      { game: 'boxes', isTable: true, seed: 2, config: { mode: 'standard', killLimit: 10 } },
      'Ann',
      'Bob',
    );
    await guests[0].send({ type: 'start' });
    await Promise.all(
      guests.map((guest, seat) => {
        let count = 0;
        const orders = [
          { type: 'point', seat, x: 560 + 40 * seat, y: 300 },
          { type: 'buy', seat, kind: 'regular' },
        ];
        return guest.play(1, () => (count++ % (6 + 18 * seat) ? [] : orders));
      }),
    );
    const rounds = await Promise.all(guests.map(async (guest) => (await guest.fetchRound()).body));
    const [{ state }] = replayMatch(games.boxes, parseRecording(games.boxes, rounds[0].recording));
    const values = state.players.slice(0, 2).map(({ killValue }) => killValue);
    // The battle runs in real time, so either may win. It ends when one has ten kills.
    context.expect(Math.max(...values)).toBeGreaterThanOrEqual(10);
    context.expect(rounds.map(({ summary }) => summary.score)).toEqual(values);
  });

  test('a result that a client claims counts for nothing', async (context) => {
    const {
      guests: [host, boaster],
    } = await gather(context, TEN_SECONDS, 'Ann', 'Bob');
    await host.send({ type: 'start' });
    const batch = { type: 'batch', round: 1, fromTick: 0, throughTick: 30, commands: [] };
    await until(() => boaster.clock > 0);
    context.expect(await boaster.try({ ...batch, commands: [[30, { type: 'fire' }]] })).toBe('invalid');
    context.expect(await boaster.try({ ...batch, commands: [[0, { type: 'win' }]] })).toBe('invalid');
    await boaster.send({ ...batch, hasWon: true, isOver: true, score: 99 });
    await host.send({ type: 'end' });
    await until(() => host.room.round.ranking);
    context.expect(host.room.round.ranking.places).toEqual([1, 1]);
  });
});

test('a room expires after 30 idle minutes, and says so', async ({ expect }) => {
  const own = await ownSite(await ownStorage());
  await openDatabase(own.env);
  for (const [minutes, fault] of [
    [29, undefined],
    [31, 'expired'],
  ]) {
    const code = await makeRoom(own);
    await clearIdleRooms(Date.now() + minutes * 60_000);
    const guest = await Guest.enter(own, code);
    guest.close();
    expect(guest.fault?.code).toBe(fault);
  }
});
