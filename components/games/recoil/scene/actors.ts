import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { QUADRANTS } from '@/game/recoil/config';
import { gunsInSight, muzzleOf } from '@/game/recoil/guns';
import { ENEMIES, SHIP } from '@/game/recoil/measures';
import { directionOf } from '@/game/recoil/motion';
import { SPAWN } from '@/game/recoil/spawning';
import { ENEMY_ART, ENEMY_TINT, GLOW, MARKS, SHIP_TINT, WEAPON_ART, WEAPON_TINT } from '../art';
import { degreesOf, type View } from './camera';

const BEAM_PIECE = 24;

export function paintEnemies({ state, world, at, time }: View): void {
  for (const { kind, x, y, at: due } of state.warnings) {
    const left = (due - time) / (SPAWN.warningSeconds * TICKS_PER_SECOND);
    world.draw(MARKS.ring, x, y, 24 + 70 * left, 0, 1 - left / 2, ENEMY_TINT[kind]);
    world.draw(ENEMY_ART[kind], x, y, ENEMIES[kind].size * GLOW, 0, 0.5 * (1 - left));
  }
  for (const enemy of state.enemies) {
    const { kind, id, vx, vy, health, hurtAt } = enemy;
    const { x, y } = at(enemy);
    const { size, health: full } = ENEMIES[kind];
    const angle = { seeker: degreesOf(vx, vy), oblivious: 3 * time + 40 * id, layer: 0, mine: time / 2 }[
      kind
    ];
    world.draw(ENEMY_ART[kind], x, y, size * GLOW * (time - hurtAt < 4 ? 1.2 : 1), angle);
    if (kind === 'layer' && health < full)
      world.draw(MARKS.streak, x, y - size, 4 + (28 * health) / full, 90, 1, ENEMY_TINT[kind]);
  }
}

export function paintShots({ state, world, at }: View): void {
  for (const shot of state.shots) {
    const { weapon, vx, vy } = shot;
    const { x, y } = at(shot);
    const angle = degreesOf(vx, vy);
    if (weapon === 'machine') {
      world.draw(MARKS.streak, x, y, 16, angle, 1, WEAPON_TINT.machine);
      continue;
    }
    for (const back of [2, 3.5, 5])
      world.draw(MARKS.streak, x - vx * back, y - vy * back, 14, angle, 0.9 - back / 7, WEAPON_TINT[weapon]);
    world.draw(WEAPON_ART[weapon], x, y, weapon === 'cannon' ? 36 : 22, angle);
  }
  const { ship, beams } = state;
  const way = directionOf(ship.aim ?? 0);
  for (const { quadrant, length } of beams) {
    const from = muzzleOf(at(ship), quadrant);
    const pieces = Math.ceil(length / BEAM_PIECE);
    for (let piece = 0; piece < pieces; piece++) {
      const along = ((piece + 0.5) * length) / pieces;
      world.draw(
        MARKS.tube,
        from.x + way.x * along,
        from.y + way.y * along,
        length / pieces,
        ship.aim ?? 0,
        1 - along / 600,
        WEAPON_TINT.laser,
      );
    }
  }
}

export function paintShip({ state, world, at, time }: View): void {
  const { ship, config } = state;
  if (ship.health <= 0) return;
  const { x, y } = at(ship);
  for (const back of [3, 6, 9])
    world.draw(
      MARKS.square,
      x - ship.vx * back,
      y - ship.vy * back,
      SHIP.size - back,
      0,
      0.22 - back / 60,
      SHIP_TINT,
    );
  world.draw(MARKS.ship, x, y, SHIP.size * GLOW);
  const firing = ship.aim === null ? [] : gunsInSight(ship.aim);
  for (const quadrant of QUADRANTS) {
    const muzzle = muzzleOf({ x, y }, quadrant);
    const isFiring = firing.includes(quadrant);
    world.draw(
      WEAPON_ART[config[quadrant]],
      muzzle.x,
      muzzle.y,
      isFiring ? 19 : 15,
      ship.aim ?? 0,
      isFiring ? 1 : 0.75,
    );
  }
  const safety = (ship.safeUntil - time) / (SHIP.safeSeconds * TICKS_PER_SECOND);
  if (safety > 0) world.draw(MARKS.ring, x, y, 44 + 24 * safety, 0, 0.4 + safety, SHIP_TINT);
  if (ship.aim === null) return;
  const way = directionOf(ship.aim);
  world.draw(MARKS.reticle, x + way.x * SHIP.reticle, y + way.y * SHIP.reticle, 20, 0, 0.85);
}
