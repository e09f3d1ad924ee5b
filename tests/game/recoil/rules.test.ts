import { expect, test } from 'vitest';
import { startPlaythrough } from '@/game/engine/playthrough';
import { recoil } from '@/game/recoil/definition';
import { gunsInSight } from '@/game/recoil/guns';
import { spawnRate } from '@/game/recoil/spawning';
import { boardKey, runId } from '@/lib/formats/runs';
import { four, world } from './world';

test.each([
  [0, ['northWest', 'northEast']],
  [14, ['northWest', 'northEast']],
  [15, ['northWest', 'northEast', 'southEast']],
  [90, ['northEast', 'southEast']],
  [225, ['northWest', 'southEast', 'southWest']],
])('at %i° the guns in sight are %j', (degrees, guns) => expect(gunsInSight(degrees)).toEqual(guns));

test.each([
  [2, 'machine', 240, 20, 700],
  [2, 'rocket', 32, 95, 380],
  [2, 'cannon', 18, 120, 560],
  [1, 'rocket', 32, 60, 380],
  [1, 'cannon', 18, 110, 560],
])(
  'in version %i, two %s guns fire %i shots in 10 s, each with its kick and speed',
  (version, weapon, shots, kick, speed) => {
    const game = world(four(weapon), { version });
    game.aim(90);
    expect([game.ship.vx * 60, game.ship.vy]).toEqual([expect.closeTo(-kick), 0]);
    expect(game.state.shots).toMatchObject([{ x: 1450, y: 806, vx: expect.closeTo(speed / 60), vy: 0 }]);
    game.run(599);
    expect(game.events('fired')).toHaveLength(shots);
  },
);

test('a coasting ship fires nothing, loses 3 % of its speed a tick, and bounces off a wall', () => {
  const game = world();
  Object.assign(game.ship, { x: 15, vx: -10 });
  game.send({ type: 'coast' });
  expect([game.ship.x, game.ship.vx]).toEqual([10, expect.closeTo(9.7)]);
  expect([game.events('fired').length, game.events('refused').length]).toEqual([0, 1]);
});

test('a laser burns every enemy within 340 for 140 a second', () => {
  const game = world(four('laser'));
  const mines = [100, 345, 360].map((dx) => Object.assign(game.place('mine', dx, -14), { health: 200 }));
  game.aim(90);
  game.run(59);
  expect(mines.map(({ health }) => Math.round(health))).toEqual([60, 60, 200]);
});

test('in version 1 it burns the first enemy within 300 for 45 a second, and never pushes', () => {
  const game = world(four('laser'), { version: 1 });
  const near = game.place('mine', 100, -10);
  const behind = game.place('mine', 200, -10);
  const far = game.place('mine', 315, 10);
  near.health = 100;
  game.aim(90);
  game.run(59);
  expect([near.health, behind.health, far.health]).toEqual([55, 4, 4]);
  expect(game.ship).toMatchObject({ x: 1440, y: 816 });
});

test('a rocket turns 4° a tick toward the nearest enemy, and deals 10', () => {
  const game = world(four('rocket'));
  const target = game.place('mine', 200, -150);
  game.place('mine', -400, -150);
  target.health = 20;
  game.aim(0);
  game.send({ type: 'coast' });
  const [{ vx, vy }] = game.state.shots;
  expect((Math.atan2(vx, -vy) * 180) / Math.PI).toBeCloseTo(4);
  game.run(60);
  expect(target.health).toBe(10);
});

test('a cannon shell deals 40 to all within 80', () => {
  const game = world(four('cannon'));
  const mines = [-10, 60, 90].map((dy) => Object.assign(game.place('mine', 200, dy), { health: 50 }));
  game.aim(90);
  game.send({ type: 'coast' });
  game.run(30);
  expect(mines.map(({ health }) => health)).toEqual([10, 10, 50]);
});

test('a kill scores by the multiplier and raises it, a Mine’s does not, and a touch resets it', () => {
  const game = world(four('laser'));
  game.aim(90);
  for (const kind of ['seeker', 'oblivious', 'mine', 'layer']) {
    game.place(kind, 200, -10, 90).health = 0.5;
    game.send();
  }
  expect([game.state.score, game.state.multiplier]).toEqual([10 + 2 * 20 + 3 * 5 + 3 * 100, 4]);
  game.place('seeker', -18, 0);
  game.send();
  expect(game.state).toMatchObject({
    score: 365,
    multiplier: 1,
    enemies: [],
    ship: { health: 4 },
    kills: { seeker: 1 },
  });
});

test('after a touch the ship is safe for 1.5 s, and at no health the game ends', () => {
  const game = world({ health: 2 });
  while (!recoil.isOver(game.state)) {
    game.place('seeker', 0, 5);
    game.send();
  }
  expect(game.events('hurt').map(({ tick }) => tick)).toEqual([0, 90]);
});

test('squares are pushed apart through the nearest side, and a Mine is not moved', () => {
  const game = world();
  const drifter = game.place('oblivious', 5, 12, 90);
  game.send();
  expect([drifter.y, drifter.vy]).toEqual([816 + 18, 0]);
  const mine = game.place('mine', -14, -3);
  game.send();
  expect([mine.x, game.ship.x]).toEqual([1426, 1442]);
});

test('a Seeker flies at the ship; an Oblivious keeps its heading, through others and off walls', () => {
  const game = world();
  const seeker = game.place('seeker', 300, 400);
  const oblivious = game.place('oblivious', 1392, 0, 90);
  game.place('mine', 1410, 0);
  game.run(60);
  expect([seeker.x, seeker.y]).toEqual([expect.closeTo(1440 + 210), expect.closeTo(816 + 280)]);
  expect([oblivious.vx * 60, oblivious.y]).toEqual([expect.closeTo(-80), 816]);
});

test('a Mine Layer lays every 3 s, up to 200 Mines', () => {
  const game = world();
  game.place('layer', 600, 0);
  for (let mine = 0; mine < 198; mine++) game.place('mine', -600, 0);
  game.run(800);
  expect(game.events('spawned').map(({ tick }) => tick)).toEqual([180, 360]);
});

test('in version 1, spawns rise from 0.7 to 4 a second, 6 : 3 : 1, announced 1 s ahead and 350 away, even in a corner', () => {
  expect([0, 180].map(spawnRate)).toEqual([0.7, 4]);
  const game = world({}, { isLive: true, version: 1 });
  Object.assign(game.ship, { x: 10, y: 10 });
  for (let second = 0; second < 180; second++) {
    game.run(60);
    game.state.enemies.length = 0;
  }
  const warned = game.events('warned');
  expect(Math.abs(warned.length - (180 * (0.7 + 4)) / 2)).toBeLessThan(10);
  const share = (kind) => warned.filter((each) => each.kind === kind).length / warned.length;
  expect(['seeker', 'oblivious', 'layer'].map(share)).toEqual(
    [0.6, 0.3, 0.1].map((each) => expect.closeTo(each, 1)),
  );
  expect(warned.filter(({ x, y }) => x < 0 || y < 0 || Math.hypot(x - 10, y - 10) < 350)).toEqual([]);
  expect(warned.filter(({ tick }) => tick % 1200 > 960)).toEqual([]);
  expect(game.events('spawned').map(({ tick }) => tick - 60)).toEqual(warned.map(({ tick }) => tick));
});

test('no more than 300 enemies are alive, and time ends the game', () => {
  const game = world({ headStart: 600, seconds: 10 }, { isLive: true });
  for (let each = 0; each < 298; each++) game.place('oblivious', 900, 0);
  game.run(59);
  expect(game.events('warned')).toHaveLength(2);
  game.ship.safeUntil = 999;
  game.run(999);
  expect(game.state.tick).toBe(600);
});

test('all loadouts share a leaderboard, but are not the same run', () => {
  const [one, other] = ['laser', 'cannon'].map((weapon) =>
    startPlaythrough(recoil, recoil.config.parse(four(weapon)), 1),
  );
  expect(boardKey(recoil, one)).toBe(boardKey(recoil, other));
  expect(runId(one.game, one)).not.toBe(runId(other.game, other));
});
