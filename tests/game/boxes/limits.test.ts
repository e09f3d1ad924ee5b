import { describe, expect, test } from 'vitest';
import { boxes } from '@/game/boxes/definition';
import { checkQuery, readQuery } from '@/lib/formats/config-link';
import { buy, draw, run, world } from './world';

const STANDARD = { mode: 'standard', killLimitOn: false };
const LONE = { yellow: 'computer', purple: 'computer', blue: 'computer' };

/** Red destroys one box of a seat's. */
function killOne({ put, wait }, seat = 1) {
  put(0, 'regular', 600, 200);
  put(seat, 'wall', 622, 200).health = 1;
  wait(0.5);
}

describe('settings', () => {
  test('the default is a Quick Game of one human and three computers, with each limit at 500', () => {
    expect(boxes.config.parse({})).toEqual({
      mode: 'quick',
      red: 'human',
      ...LONE,
      bases: 4,
      killLimitOn: true,
      killLimit: 500,
      deathLimitOn: false,
      deathLimit: 500,
      spawnLimitOn: false,
      spawnLimit: 500,
      populationLimitOn: false,
      populationLimit: 500,
      strength: 'normal',
    });
  });

  test('a Quick Game always has four players, and no limit but 500 kills', () => {
    expect(boxes.config.parse({ blue: 'empty', killLimit: 5, deathLimitOn: true, bases: 48 })).toEqual(
      boxes.config.parse({}),
    );
  });

  test.each(['kill', 'death', 'spawn', 'population'])('the %s limit goes up to 1,000', (limit) => {
    const accepts = (value) =>
      boxes.config.safeParse({ mode: 'standard', [`${limit}LimitOn`]: true, [`${limit}Limit`]: value })
        .success;
    expect([0, 4, 1000, 1001].map(accepts)).toEqual([false, true, true, false]);
  });

  test.each([
    ['mode=standard&deathLimit=5', { mode: 'standard', deathLimitOn: true, deathLimit: 5 }],
    ['killLimit=20&bases=48', { mode: 'standard', killLimit: 20, bases: 48 }],
    ['mode=quick&killLimit=20', { mode: 'quick', killLimit: 500 }],
    ['deathLimit=5&deathLimitOn=false', { mode: 'standard', deathLimitOn: false }],
  ])('the link ?%s means %j', (query, config) => {
    expect(checkQuery(boxes, readQuery(boxes, query))).toMatchObject({ config, errors: {} });
  });

  test('a link with one player names an empty seat, and keeps the rest', () => {
    const { config, errors } = checkQuery(boxes, {
      mode: 'standard',
      red: 'empty',
      yellow: 'empty',
      purple: 'empty',
    });
    expect(errors).toEqual({ purple: 'A match needs at least two players.' });
    expect(config).toMatchObject({ mode: 'standard', red: 'empty' });
  });
});

describe('limits', () => {
  test('the 500th kill wins a Quick Game', () => {
    const match = world();
    match.red.kills = 498;
    killOne(match);
    expect(match.state.ending).toBe(null);
    killOne(match);
    expect(match.state.ending).toEqual({ cause: 'kills', winner: 0 });
  });

  test('a limit that is switched off does nothing', () => {
    const match = world(STANDARD);
    Object.assign(match.red, { kills: 2000, deaths: 2000, spawned: 2000 });
    killOne(match);
    expect([match.send(buy('regular')), match.red.isOut, match.state.ending]).toEqual([
      undefined,
      false,
      null,
    ]);
  });

  test('at the death limit a player loses their army, bases and salary, and the last one left wins', () => {
    const match = world({ ...STANDARD, blue: 'empty', deathLimitOn: true, deathLimit: 1 });
    const { state, red, yellow, send, wait } = match;
    send(buy('wall', 1));
    killOne(match);
    wait(5);
    expect([
      yellow.isOut,
      yellow.money,
      yellow.counts.wall,
      state.bases[1].seat,
      red.kills,
      state.ending,
    ]).toEqual([true, 90, 0, null, 1, null]);
    expect(state.boxes.map(({ seat }) => seat)).toEqual([0]);
    expect(send(buy('regular', 1))).toBe('Yellow is out of the match.');
    killOne(match, 2);
    expect(state.ending).toEqual({ cause: 'survival', winner: 0 });
  });

  test('the spawn limit only ends buying, and the match ends when no one can fight or buy', () => {
    const match = world({ ...STANDARD, purple: 'empty', blue: 'empty', spawnLimitOn: true, spawnLimit: 3 });
    const walls = (seat) => Array(3).fill(buy('wall', seat));
    expect(match.send(...walls(0), buy('regular'))).toBe('Red has reached the spawn limit.');
    match.wait(2);
    expect([match.red.isOut, match.state.ending]).toEqual([false, null]);
    match.yellow.kills = 1;
    match.send(...walls(1));
    match.wait(1);
    expect(match.state.ending).toEqual({ cause: 'spent', winner: 1 });
  });

  test('the population limit is on the total, and walls are outside it', () => {
    const { send } = world({ ...STANDARD, populationLimitOn: true, populationLimit: 10 });
    expect(send(...Array(9).fill(buy('regular')))).toBeUndefined();
    expect(send(buy('armored', 1))).toBe('Yellow has no population to spare.');
    expect(send(buy('ranged', 1), buy('wall', 2))).toBeUndefined();
    expect(send(buy('regular'))).toBe('Red has no population to spare.');
  });

  test('the battle has 20 minutes, and stopped time is no part of them', () => {
    const { state, send, wait } = world();
    send(run(false));
    wait(300);
    send(run(true));
    wait(2000);
    expect([state.clock, state.tick, state.ending.cause]).toEqual([72_000, 72_000 + 18_001, 'time']);
  });

  test('in version 1, a player at the spawn limit is out with their last moving box', () => {
    const { state, red, put, send, wait } = world({ ...STANDARD, spawnLimitOn: true, spawnLimit: 2 }, 1, 1);
    expect(send(buy('ranged'), buy('wall'), buy('regular'))).toBe('Red has reached the spawn limit.');
    wait(1);
    expect(red.isOut).toBe(false);
    const [{ x, y }] = state.boxes;
    put(1, 'armored', x, y + 14);
    wait(3);
    expect([red.isOut, red.deaths]).toEqual([true, 1]);
  });

  test('in version 1, the population limit is shared equally among the seats', () => {
    const { send } = world(
      { ...STANDARD, blue: 'empty', populationLimitOn: true, populationLimit: 10 },
      1,
      1,
    );
    expect(send(buy('armored'))).toBeUndefined();
    expect(send(buy('armored'))).toBe('Red has no population to spare.');
    expect(send(buy('regular'), buy('wall'), buy('armored', 1))).toBeUndefined();
    expect(send(buy('ranged'))).toBe('Red has no population to spare.');
  });

  test.each([
    [3, 1],
    [0, null],
  ])(
    'a recording is full after 30 minutes of ticks, and Yellow’s %i kills make the winner %s',
    (kills, winner) => {
      const { state, yellow, send, wait } = world();
      yellow.kills = kills;
      send(run(false));
      wait(2000);
      expect([state.tick, state.ending]).toEqual([108_000, { cause: 'time', winner }]);
    },
  );
});

describe('score', () => {
  test('a lone human scores their kill value, ranked until an obstacle is drawn', () => {
    const { state, red, yellow, send } = world(LONE);
    [red.killValue, yellow.killValue] = [7, 9];
    expect([boxes.score(state), boxes.isRanked(state)]).toEqual([7, true]);
    send(draw('slow', 300, 300, 330, 330), { type: 'erase', x: 310, y: 310 });
    expect(boxes.isRanked(state)).toBe(false);
  });

  test('a win adds the lead in kills', () => {
    const { state, red, yellow, wait } = world(LONE);
    Object.assign(red, { kills: 500, killValue: 600 });
    yellow.kills = 380;
    wait(0.1);
    expect(boxes.score(state)).toBe(600 + 120);
  });

  test('any other match scores the highest kill value, unranked', () => {
    const { state, red, yellow } = world();
    [red.killValue, yellow.killValue] = [7, 9];
    expect([boxes.score(state), boxes.isRanked(state)]).toEqual([9, false]);
  });
});
