import { describe, expect, test } from 'vitest';
import { rank, winnerOf } from '@/game/engine/ranking';
import { kuvid } from '@/game/kuvid/definition';
import { only, quietWorld, world } from './world';

const RACE = { mode: 'keyboard' };
const incoming = (attack, number = 1) => ({ type: 'incoming', number, attack });

test('a cure that the molecules cannot supply is refused, but not in a solo game', () => {
  const config = { ...only('Molecules', 9, 9, 4, 9), cure: 5 };
  expect(kuvid.config.safeParse({ ...config, ...RACE }).error.issues[0].path).toEqual(['cure']);
  expect(kuvid.config.safeParse({ ...config, ...RACE, cure: 4 }).success).toBe(true);
  expect(kuvid.config.parse({ cure: 50, rival: 'hard' })).toEqual(kuvid.config.parse({}));
});

test('the cure needs every element, and ends the game', () => {
  const game = quietWorld({ ...RACE, cure: 2 });
  game.state.catches = { alpha: 9, beta: 2, gamma: 2, sigma: 1 };
  game.hold('sigma', 64);
  game.place('molecule', 'sigma', 600, 600);
  game.send({ type: 'fire' });
  expect(kuvid.isOver(game.state)).toBe(false);
  game.run(30);
  expect([kuvid.race.hasWon(game.state), kuvid.isRanked(game.state)]).toEqual([true, false]);
});

test('crates fall about every 15 s, leave the sky as in a solo game, and can be switched off', () => {
  const [solo, race, bare] = [{}, RACE, { ...RACE, rivalPowerups: false }].map((each) =>
    world({ ...each, ...only('Blockers') }, 7),
  );
  const drops = [];
  for (let tick = 1; tick <= 9000; tick++) {
    for (const game of [solo, race, bare]) game.send();
    if (race.state.race.crates.at(-1)?.y === 17) drops.push(tick / 60);
    expect(bare.state.race.crates).toHaveLength(0);
  }
  expect(drops[0]).toBe(7);
  expect(drops.length).toBeGreaterThanOrEqual(8);
  for (const [index, second] of drops.slice(1).entries())
    expect(Math.abs(second - drops[index] - 15)).toBeLessThanOrEqual(3);
  expect(race.state.molecules).toEqual(solo.state.molecules);
});

test('a caught crate is sent once', () => {
  const game = quietWorld(RACE);
  game.state.race.crates.push({ attack: 'drag', x: 600, y: 600, gone: false });
  game.run(40);
  game.send({ type: 'send', attack: 'drag' }, { type: 'send', attack: 'drag' });
  expect(kuvid.race.sentBy(game.state)).toEqual(['drag']);
  expect(game.refusals()).toEqual(['No Drag yet: stand under one to catch it.']);
});

test('a Jam is announced a second ahead, and stops the gun for 3 s', () => {
  const canFireOn = (tick) => {
    const game = quietWorld(RACE);
    game.send(incoming('jam'));
    game.run(tick - 1);
    game.send({ type: 'fire' });
    return game.events('fired').length === 1;
  };
  expect([59, 60, 239, 240].map(canFireOn)).toEqual([true, false, false, true]);
});

test('a Drag halves movement for 6 s', () => {
  const game = quietWorld(RACE);
  game.send(incoming('drag'));
  game.run(59);
  game.send({ type: 'move', direction: -1 });
  game.run(359);
  expect(game.state.shooter.x).toBe(240);
  game.run(10);
  expect(game.state.shooter.x).toBe(220);
});

test('a Meteor drops a blocker above the shooter', () => {
  const game = quietWorld(RACE);
  game.state.shooter.x = 333;
  game.send(incoming('meteor'));
  game.run(59);
  expect(game.state.blockers).toEqual([]);
  game.run(100);
  expect(game.state.blockers).toMatchObject([{ x: 333 }]);
});

test('an attack is refused twice over, out of turn, and in a solo game', () => {
  const race = quietWorld(RACE);
  const solo = quietWorld();
  race.send(incoming('jam'), incoming('jam'), incoming('jam', 3));
  solo.send(incoming('jam'), { type: 'send', attack: 'jam' });
  expect([race.refusals().length, race.events('warned').length, solo.refusals().length]).toEqual([2, 1, 2]);
});

describe('who wins', () => {
  const playing = (ticks) => ({ ticks, isOver: false, hasWon: false, score: 99 });
  const out = (ticks, score) => ({ ticks, isOver: true, hasWon: false, score });
  const cured = (ticks, score) => ({ ticks, isOver: true, hasWon: true, score });
  test.each([
    ['the earlier cure', cured(100, 1), cured(101, 9), 0],
    ['a cure, once the other has passed its tick', playing(100), cured(100, 1), 1],
    ['no one yet, while the other could be earlier', playing(99), cured(100, 1), undefined],
    ['no one yet, while one plays on', out(50, 1), playing(500), undefined],
    ['a late cure over an early end', out(50, 9), cured(500, 1), 1],
    ['the score, on one tick', cured(100, 2), cured(100, 1), 0],
    ['the score, with no cure', out(50, 2), out(500, 1), 0],
    ['neither, on equal scores', out(50, 2), out(500, 2), null],
  ])('%s', (_, first, second, winner) => {
    const ranking = rank([first, second]);
    expect(ranking && winnerOf(ranking)).toBe(winner);
  });
});
