import { describe, expect, test } from 'vitest';
import { WEAPONS } from '@/game/recoil/weapons';
import { four, world } from './world';

/** Kills an enemy due east with a laser. */
function killAt(game, kind, dx) {
  game.place(kind, dx, -10).health = 0.1;
  game.aim(90);
  game.send({ type: 'coast' });
}

describe('weapons', () => {
  test('each does more damage than the one before, and pushes less', () => {
    const guns = [WEAPONS.machine, WEAPONS.rocket, WEAPONS.cannon];
    const damage = [...guns.map((gun) => gun.damage * gun.shotsPerSecond), WEAPONS.laser.damagePerSecond];
    const thrust = guns.map((gun) => gun.kick * gun.shotsPerSecond);
    for (const index of [1, 2, 3]) expect(damage[index]).toBeGreaterThan(1.3 * damage[index - 1]);
    for (const index of [1, 2]) expect(thrust[index]).toBeLessThan(thrust[index - 1] / 1.3);
  });

  test.each(['machine', 'laser'])('a %s aimed dead on hits a Mine or a Seeker, at any angle', (weapon) => {
    for (const kind of ['mine', 'seeker'])
      for (let degrees = 0; degrees < 360; degrees += 3) {
        const game = world(four(weapon));
        const radians = (degrees * Math.PI) / 180;
        game.place(kind, 200 * Math.sin(radians), -200 * Math.cos(radians));
        game.aim(degrees);
        game.run(50);
        expect(game.state.kills[kind], `${kind} at ${degrees}°`).toBe(1);
      }
  });
});

describe('shards', () => {
  test('one is drawn in from 90 px, and scores 100 times the multiplier', () => {
    const game = world(four('laser'));
    killAt(game, 'seeker', 200);
    game.run(60);
    expect(game.state.score).toBe(10);
    game.ship.x += 120;
    game.run(15);
    expect([game.state.score, game.state.shards]).toEqual([10 + 2 * 100, []]);
  });

  test('they fade after 7 s, and a Mine leaves none', () => {
    const game = world(four('laser'));
    killAt(game, 'oblivious', 250);
    killAt(game, 'mine', 250);
    game.run(416);
    expect(game.state.shards).toHaveLength(2);
    game.run(1);
    expect(game.state.shards).toEqual([]);
  });

  test('a Magpie steals them, and drops double when it is killed', () => {
    const game = world(four('laser'));
    killAt(game, 'oblivious', 250);
    const magpie = game.place('magpie', 250, 200);
    game.run(120);
    expect([magpie.loot, game.state.shards]).toEqual([2, []]);
    Object.assign(magpie, { x: 1700, y: 806, vx: 0, vy: 0, health: 0.1 });
    game.aim(90);
    expect(game.state.shards).toHaveLength(1 + 2 * 2);
  });
});

test.each(['oblivious', 'layer'])(
  '%s that meets a still ship square-on costs 1 health, even by a wall',
  (kind) => {
    for (const y of [816, 10]) {
      const game = world();
      game.ship.y = y;
      Object.assign(game.place(kind, -25, 0, 90), { y });
      game.run(170);
      expect(game.ship.health).toBe(4);
    }
  },
);

/** A live game with nothing in it but Lancers and bosses. */
function hunted(changes = {}) {
  const game = world(changes, { isLive: true });
  const run = (ticks, each = undefined) => {
    for (let tick = 0; tick < ticks; tick++) {
      game.state.spawnsOwed = 0;
      each?.();
      game.send();
    }
  };
  const all = (kind) => game.state.enemies.filter((enemy) => enemy.kind === kind);
  return { ...game, run, all };
}

describe('a Lancer', () => {
  test('comes for a still ship at 10 s and every 5 s after, and hits it', () => {
    const game = hunted();
    game.run(1199);
    expect(game.events('spawned').map(({ tick, kind }) => [tick, kind])).toEqual([
      [600, 'lancer'],
      [900, 'lancer'],
    ]);
    expect(game.ship.health).toBe(3);
  });

  test('never comes for a ship that keeps flying', () => {
    const game = hunted();
    game.run(1800, () => (game.ship.vx = game.ship.vx < 0 ? -2 : 2));
    expect(game.events('spawned')).toEqual([]);
  });

  test('misses a ship that moves off at the last moment', () => {
    const game = hunted();
    game.run(660);
    const [{ vx, vy }] = game.all('lancer');
    Object.assign(game.ship, { vx: -vy / 4, vy: vx / 4 });
    game.run(200);
    expect(game.ship.health).toBe(5);
  });

  test('cannot be hit while it aims, and is then burnt by lasers before it arrives', () => {
    const game = hunted(four('laser'));
    game.run(601);
    const [lancer] = game.all('lancer');
    game.aim(Math.round((Math.atan2(-lancer.vx, lancer.vy) * 180) / Math.PI + 360) % 360);
    game.run(65);
    expect(lancer.health).toBe(70);
    game.run(60);
    expect([game.state.kills.lancer, game.ship.health]).toEqual([1, 5]);
  });
});

describe('a boss', () => {
  function fight() {
    const game = hunted(four('laser'));
    game.state.haunt.until = Infinity;
    game.run(42 * 60 + 1);
    return game;
  }
  function burn(game, enemy) {
    Object.assign(enemy, { x: game.ship.x + 200, y: game.ship.y, health: 0.1 });
    game.aim(90);
  }

  test('is announced at 40 s, with 9 Guards who shield her', () => {
    const game = fight();
    const [queen] = game.all('queen');
    expect([game.events('warned')[0].tick, game.state.boss.formation]).toEqual([2400, 'wyrm']);
    expect(game.all('guard')).toHaveLength(9);
    burn(game, queen);
    expect(queen.gone).toBe(false);
    for (const guard of game.all('guard')) burn(game, guard);
    burn(game, queen);
    expect([queen.gone, game.state.boss, game.state.shards.length]).toEqual([true, null, 9 + 16]);
  });

  test('is followed a minute later by the Wheel, whose 12 Guards turn about her in three spokes', () => {
    const game = fight();
    for (const part of [...game.all('guard'), ...game.all('queen')]) burn(game, part);
    game.send({ type: 'coast' });
    game.run(104 * 60 - game.state.tick);
    const [queen] = game.all('queen');
    const reaches = game.all('guard').map(({ x, y }) => Math.round(Math.hypot(x - queen.x, y - queen.y)));
    expect(game.state.boss.formation).toBe('wheel');
    expect(reaches).toEqual([36, 64, 92, 120].flatMap((reach) => [reach, reach, reach]));
  });

  test('draws back after a touch, so that it cannot pin the ship', () => {
    const game = fight();
    while (game.ship.health === 5) game.run(1);
    game.run(200);
    expect(game.ship.health).toBe(4);
  });
});
