import { describe, expect, test } from 'vitest';
import { addBot, admit, countAbsence, hostOf, leave, reseat } from '@/lib/server/rooms/rules/members';
import {
  decide,
  endEarly,
  noteFindings,
  noteTold,
  passTime,
  stampCommands,
  takeBatch,
} from '@/lib/server/rooms/rules/referee';
import { newRoom } from '@/lib/server/rooms/rules/room';
import { startRound } from '@/lib/server/rooms/rules/start';
import { usualTerms } from '@/lib/server/rooms/rules/terms';
import { viewOf } from '@/lib/server/rooms/rules/view';

function roomOf(count, game = 'kuvid') {
  const room = newRoom(usualTerms(game));
  for (let index = 0; index < count; index++) admit(room, { tokenHash: `token ${index}` });
  return room;
}

/** A round at the end of its countdown, on a server that replays each log at once. */
function start(count = 2) {
  const room = roomOf(count);
  startRound(room);
  const { round } = room;
  passTime(round, 3000, 3000);
  const logs = round.fields.map(() => ({ commands: [], throughTick: 0 }));
  const show = (index, findings) => {
    const { ticks, score } = round.fields[index];
    noteFindings(round, index, {
      ticks: ticks + 1,
      score,
      isOver: false,
      hasWon: false,
      sent: [],
      ...findings,
    });
    decide(room);
  };
  const send = (index, throughTick, ...commands) => {
    takeBatch(room, index, logs[index], { fromTick: logs[index].throughTick, throughTick, commands });
    round.fields[index].ticks = logs[index].throughTick;
  };
  /** Lets time pass, while some send a batch a second. `tickAt` gives the tick that their games have reached. */
  const until = (second, senders = [], tickAt = (now) => 60 * now) => {
    while (round.clockMs < second * 1000) {
      passTime(round, 1000, 1000);
      for (const index of senders) send(index, Math.max(0, tickAt(round.clockMs / 1000)));
      decide(room);
    }
  };
  return { room, round, logs, send, show, until };
}

const jam = { type: 'incoming', number: 1, attack: 'jam' };
const forfeits = (round) => round.entrants.map(({ forfeit }) => forfeit);

describe('forfeits', () => {
  test('a player who drops has 20 s, and one who catches up plays on', () => {
    const { round, until } = start();
    until(10, [0, 1]);
    until(29, [0]);
    until(30, [0, 1]);
    until(50, [0]);
    expect(round.ranking).toBeUndefined();
    until(51, [0]);
    expect(round.ranking).toEqual({ places: [1, 2], reason: 'forfeit' });
  });

  test('a slow phone that keeps playing stays in, until it is a minute behind', () => {
    const lagging = start();
    const slow = start();
    lagging.until(300, [0, 1], (now) => 60 * (now - 15));
    expect(lagging.round.ranking).toBeUndefined();
    slow.until(120, [0, 1], (now) => 30 * now);
    expect(slow.round.ranking).toBeUndefined();
    slow.until(121, [0, 1], (now) => 30 * now);
    expect(slow.round.ranking).toEqual({ places: [2, 2], reason: 'forfeit' });
    expect(forfeits(slow.round)).toEqual(['behind', 'behind']);
  });

  test('time in which the server was down or stalled does not count', () => {
    const { round, until } = start();
    until(10, [0, 1]);
    until(15, [0]);
    passTime(round, 300_000, 0);
    until(330, [0]);
    expect(round.ranking).toBeUndefined();
    until(331, [0]);
    expect(forfeits(round)).toEqual([undefined, 'late']);
  });

  test('a player whose game has ended need not stay', () => {
    const { room, round, show, until } = start();
    until(1, [0, 1]);
    show(1, { isOver: true, score: 1 });
    leave(room, room.members[1]);
    until(60, [0]);
    expect(round.ranking).toBeUndefined();
    leave(room, room.members[0]);
    expect(round.ranking).toEqual({ places: [2, 1], reason: 'forfeit' });
  });

  test('among more, one who forfeits comes last with no point, and the rest play on', () => {
    const { room, round, show } = start(4);
    show(0, { score: 99 });
    leave(room, room.members[0]);
    show(1, { score: 5, isOver: true });
    show(2, { score: 7, isOver: true });
    expect(round.ranking).toBeUndefined();
    show(3, { score: 5, isOver: true });
    expect(round.ranking).toEqual({ places: [4, 2, 1, 2], reason: 'score' });
    expect(round.entrants.map(({ points }) => points)).toEqual([0, 2, 4, 2]);
    expect(room.members.map(({ points }) => points)).toEqual([0, 2, 4, 2]);
  });

  test('a round that the host ends counts as it stands', () => {
    const { room, round, show } = start(3);
    show(2, { score: 1 });
    endEarly(room);
    expect(round.ranking.places).toEqual([2, 2, 1]);
  });
});

describe('batches', () => {
  test('one that is over 2 s ahead of the clock is left for later', () => {
    const { round, logs, send, until } = start();
    until(1);
    send(0, 181);
    expect(logs[0].throughTick).toBe(0);
    send(0, 180);
    expect([logs[0].throughTick, round.ranking]).toEqual([180, undefined]);
  });

  test('repeats and overlaps add each command once, and a gap adds none', () => {
    const { room, logs, until } = start();
    const fire = (tick) => [tick, { type: 'fire' }];
    until(1);
    for (const [fromTick, throughTick, ...commands] of [
      [0, 10, fire(5)],
      [0, 10, fire(5)],
      [20, 30, fire(25)],
      [0, 20, fire(5), fire(10)],
    ])
      takeBatch(room, 0, logs[0], { fromTick, throughTick, commands });
    expect(logs[0]).toEqual({ throughTick: 20, commands: [fire(5), fire(10)] });
  });

  test('a log grows no faster than would fill a recording in 30 minutes', () => {
    const { send, until } = start();
    const fires = (count, tick) => Array(count).fill([tick, { type: 'fire' }]);
    until(18);
    // 300 to spare, and 150,000 for each 108,000 ticks.
    expect(() => send(0, 1080, ...fires(1801, 0))).toThrow('at most 83 commands a second');
    expect(() => send(0, 1080, ...fires(1799, 0))).not.toThrow();
  });
});

describe('attacks', () => {
  test('each goes to the one just ahead who is still playing, and the leader’s to the one behind', () => {
    const { round, show } = start(4);
    for (const [index, score] of [10, 40, 20, 30].entries()) show(index, { score });
    show(0, { sent: ['jam'] });
    show(1, { sent: ['drag'] });
    show(2, { isOver: true });
    show(0, { sent: ['jam', 'meteor'] });
    expect(round.entrants.map(({ attacks }) => attacks)).toEqual([
      [],
      [],
      [{ attack: 'jam', from: 0 }],
      [
        { attack: 'drag', from: 1 },
        { attack: 'meteor', from: 0 },
      ],
    ]);
  });

  test.each([
    ['on its last tick', [[990, jam]], undefined],
    ['a tick late', [[991, jam]], 'ignored'],
    ['never', [], 'ignored'],
    ['as another attack', [[960, { ...jam, attack: 'drag' }]], 'ignored'],
  ])('one whose delivery took 15 s, and is then logged %s', (_, commands, forfeit) => {
    const { round, send, show, until } = start();
    show(1, { sent: ['jam'] });
    noteTold(round.fields[0], 1);
    until(1, [1]);
    send(0, 60);
    until(16, [1]);
    send(0, 960);
    send(0, 1020, ...commands);
    expect(forfeits(round)[0]).toBe(forfeit);
  });
});

describe('seats', () => {
  const goAway = (room, member, ms) => {
    countAbsence(room, ms);
    for (const each of room.members) if (each !== member) each.absentMs = 0;
    reseat(room);
  };

  test('forty play and fifty watch, and the next is told so', () => {
    const room = roomOf(90);
    expect(room.members.filter(({ seat }) => seat !== null)).toHaveLength(40);
    expect(() => admit(room, { tokenHash: 'one more' })).toThrow('This room is full');
  });

  test('the seat of one who has gone goes to the first who waits, and the host’s place to the next who came', () => {
    const room = roomOf(42);
    const [first, second] = room.members;
    first.points = 3;
    goAway(room, first, 14_000);
    expect([first.seat, hostOf(room)]).toEqual([0, first]);
    goAway(room, first, 1000);
    expect([first.seat, room.members[40].seat, room.members[41].seat, hostOf(room)]).toEqual([
      null,
      0,
      null,
      second,
    ]);
    expect(admit(room, { tokenHash: 'token 0' })).toMatchObject({ seat: null, points: 3 });
    expect(hostOf(room)).toBe(first);
  });

  test('one who forfeits by dropping loses the seat too, but not before', () => {
    const { room, until } = start(3);
    const [, , dropper] = room.members;
    until(19, [0, 1]);
    goAway(room, dropper, 19_000);
    expect(dropper.seat).toBe(2);
    until(21, [0, 1]);
    reseat(room);
    expect(dropper.seat).toBeNull();
  });

  test('one who is away is left out of a round, which needs two', () => {
    const room = roomOf(2);
    goAway(room, room.members[1], 5000);
    expect(() => startRound(room)).toThrow('two players');
    addBot(room, 'normal');
    startRound(room);
    expect(room.round.entrants.map(({ name }) => name)).toEqual(['Guest 1', 'Bot']);
  });

  test('one who leaves keeps their points, as after a closed tab', () => {
    const room = roomOf(2);
    room.members[0].points = 5;
    leave(room, room.members[0]);
    expect(viewOf(room)).toMatchObject({ host: 2, members: [{ points: 5, seat: null, isHere: false }, {}] });
    expect(admit(room, { tokenHash: 'token 0' })).toMatchObject({ points: 5, seat: 0 });
  });

  test('an account’s place is not passed on with its tab', () => {
    const room = roomOf(0);
    admit(room, { tokenHash: 'tab', account: { id: 'her', name: 'Heron' } }).points = 5;
    expect(admit(room, { tokenHash: 'tab' })).toMatchObject({ name: 'Guest 2', points: 0 });
  });

  test('no two have one name', () => {
    const room = roomOf(0);
    for (const [tokenHash, nickname] of Object.entries(['Ada', 'ADA', 'ada']))
      admit(room, { tokenHash, nickname });
    expect(room.members.map(({ name }) => name)).toEqual(['Ada', 'ADA 2', 'ada 3']);
  });
});

describe('a table', () => {
  const names = (room) => room.round.entrants.map(({ name }) => name);

  test('seats people first, and in a quick match computers in what is left', () => {
    const room = roomOf(1, 'boxes');
    addBot(room, 'normal');
    admit(room, { tokenHash: 'late', nickname: 'Ada' });
    startRound(room);
    expect(names(room)).toEqual(['Guest 1', 'Ada', 'Bot', 'Computer']);
    expect(room.round.terms.config).toMatchObject({
      red: 'human',
      yellow: 'human',
      purple: 'computer',
      blue: 'computer',
    });
  });

  test('is taken in turns by more than four', () => {
    const room = roomOf(6, 'boxes');
    startRound(room);
    endEarly(room);
    startRound(room);
    expect(names(room)).toEqual(['Guest 5', 'Guest 6', 'Guest 1', 'Guest 2']);
  });

  test('takes no command in the countdown, nor a flood', () => {
    const room = roomOf(2, 'boxes');
    startRound(room);
    const log = { commands: [], throughTick: 0 };
    const buy = { type: 'buy', seat: 0, kind: 'wall' };
    stampCommands(room.round, 0, log, [buy]);
    passTime(room.round, 3000, 3000);
    stampCommands(room.round, 0, log, Array(300).fill(buy));
    expect(() => stampCommands(room.round, 0, log, [buy])).toThrow('commands a second');
    expect(log.commands).toHaveLength(300);
  });
});
