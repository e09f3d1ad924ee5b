import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { standingsOf } from '@/lib/formats/cup';
import { csvOf } from '@/lib/formats/cup-file';
import { gatherAt, until } from './room-client';
import { sharedSite } from './shared-site';
import { Visitor } from './visitor';

const site = sharedSite();
const gather = (...given) => gatherAt(site, ...given);
const TEN_SECONDS = { game: 'banana', config: { seconds: 10 }, seed: 5 };

describe.concurrent('in a room for a class', () => {
  test('forty race; each is sent three logs and all scores, and keeps one field of a round that is stored once', async (context) => {
    const { expect } = context;
    const account = await new Visitor(site).signUp();
    const { enter, guests } = await gather(context, TEN_SECONDS, account, 'Pupil');
    const [host, pupil] = guests;
    for (const guest of await Promise.all(Array.from({ length: 36 }, () => enter()))) guests.push(guest);
    for (const strength of ['easy', 'hard']) await host.send({ type: 'add-bot', strength });
    const late = await enter();
    expect([late.me.seat, await host.try({ type: 'add-bot' })]).toEqual([null, 'room_full']);

    let mostPieces = 0;
    pupil.socket.on('update', ({ pieces }) => (mostPieces = Math.max(mostPieces, pieces.length)));
    await host.send({ type: 'start' });
    const timer = setInterval(() => {
      for (const guest of guests.slice(2))
        guest.upload({ commands: [], throughTick: Math.min(600, Math.floor(guest.clock)) });
    }, 250);
    const [round] = await Promise.all([host.play(1, games.banana.createBot(1, 'hard')), pupil.play()]);
    clearInterval(timer);
    const scores = round.entrants.map(({ result }) => result.score);
    expect([scores.length, mostPieces, pupil.standings.scores.length]).toEqual([40, 3, 40]);
    expect(round.entrants.filter(({ forfeit }) => forfeit)).toEqual([]);
    expect(round.entrants.slice(-2).map(({ name }) => name)).toEqual(['Easy bot', 'Hard bot']);
    await until(() => late.room.round.ranking);
    expect(pupil.room).toEqual(late.room);

    const { summary, recording } = (await pupil.fetchRound()).body;
    expect([recording.rivals, recording.round.field, summary.race.names.length]).toEqual([undefined, 1, 40]);
    const { fields } = await new Visitor(site).get(`/api/rounds/${recording.round.id}`);
    const played = fields.map((field) => replay(games.banana, parseRecording(games.banana, field)));
    expect(played.map(({ state }) => games.banana.score(state))).toEqual(scores);
    expect(fields[39].commands.length).toBeGreaterThan(fields[38].commands.length);

    await until(async () => (await account.get('/api/runs')).runs.length > 0);
    expect((await account.get('/api/runs')).runs).toMatchObject([{ score: scores[0] }]);
    // A guest who signs in later keeps it too, but only as the server sealed it.
    const later = await new Visitor(site).signUp();
    const upload = async (changes) =>
      (await later.send('POST', '/api/runs', { recording: { ...recording, ...changes }, finishedAt: 1 }))
        .status;
    expect([await upload({ round: { ...recording.round, field: 0 } }), await upload({})]).toEqual([422, 200]);
  });

  test('a lock keeps out newcomers but not those who come back, and a removal holds for every tab', async (context) => {
    const { expect } = context;
    const { enter, guests } = await gather(context, undefined, 'Teacher', 'Ann');
    const [host, ann] = guests;
    const device = randomUUID();
    const pest = await enter({ device });
    await host.send({ type: 'remove', member: pest.me.id });
    expect((await enter({ device })).fault.code).toBe('removed');
    expect(await ann.try({ type: 'lock', isOn: true })).toBe('not_host');
    await host.send({ type: 'lock', isOn: true });
    expect((await enter()).fault.code).toBe('locked');
    expect((await enter({ token: ann.identity.token })).me).toMatchObject({ name: 'Ann', seat: 1 });
  });

  test('made-up names hide the real ones everywhere, a big screen takes no seat, and the room can be handed on', async (context) => {
    const { expect } = context;
    const account = await new Visitor(site).signUp();
    const { enter, guests } = await gather(context, TEN_SECONDS, account, 'Rude');
    const [host, rude] = guests;
    const screen = await enter({ isWatching: true });
    expect(screen.me.seat).toBeNull();
    await host.send({ type: 'make-up-names', isOn: true });
    await host.send({ type: 'hand-over', member: screen.me.id });
    expect(await host.try({ type: 'start' })).toBe('not_host');
    await screen.send({ type: 'start' });
    await screen.send({ type: 'end' });
    await until(() => rude.room.round?.ranking);
    const seen = JSON.stringify([rude.room, (await rude.fetchRound()).body.summary]);
    expect([seen.includes('Rude'), seen.includes(account.name)]).toEqual([false, false]);
    expect(new Set(rude.room.members.map(({ name }) => name)).size).toBe(3);
    await screen.send({ type: 'make-up-names', isOn: false });
    await until(() => rude.me.name === 'Rude');
  });

  test('a cup plays its rounds in turn, and counts points of its own', async (context) => {
    const { expect } = context;
    const { guests } = await gather(context, TEN_SECONDS, 'Ann', 'Bob', 'Cy');
    const [host, bob] = guests;
    const playRound = async (number) => {
      await host.send({ type: 'start' });
      await until(() => bob.room.round?.number === number);
      await bob.send({ type: 'give-up' });
      await host.send({ type: 'end' });
      await until(() => bob.room.round.ranking);
      return bob.room.round.terms.game;
    };
    await playRound(1);
    for (const game of ['recoil', 'kuvid', 'island']) {
      await host.send({ type: 'pick', game });
      await host.send({ type: 'add-to-cup' });
    }
    await host.send({ type: 'drop-from-cup', index: 1 });
    expect(await playRound(2)).toBe('recoil');
    expect(await host.try({ type: 'pick', game: 'boxes' })).toBe('cup_begun');
    expect(await playRound(3)).toBe('island');
    expect(standingsOf(bob.room.cup).map(({ place, name, points }) => [place, name, points])).toEqual([
      [1, 'Ann', 4],
      [1, 'Cy', 4],
      [3, 'Bob', 0],
    ]);
    expect(bob.room.members.map(({ points }) => points)).toEqual([4, 0, 4]);
  });
});

test('in a cup’s CSV file a nickname stays text', () => {
  const names = ['=1+1', 'Ann, "A"', '007', 'May 3', 'Zoë'];
  const players = names.map((name, member) => ({
    member,
    name,
    results: [{ score: -5, points: 9 - member }, null],
  }));
  expect(csvOf({ rounds: [{}, {}], played: 2, players }, ['A', 'B']).split('\r\n')).toEqual([
    '\uFEFFPlace,Player,Points,Round 1 score (A),Round 1 points (A),Round 2 score (B),Round 2 points (B)',
    `1,"'=1+1",9,-5,9,,`,
    '2,"Ann, ""A""",8,-5,8,,',
    `3,"'007",7,-5,7,,`,
    `4,"'May 3",6,-5,6,,`,
    '5,Zoë,5,-5,5,,',
    '',
  ]);
});
