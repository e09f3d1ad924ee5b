import { WHITE } from '@/components/stage/sprite-art';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Point } from '@/game/engine/math';
import { QUADRANTS } from '@/game/recoil/config';
import { gunsInSight, muzzleOf } from '@/game/recoil/guns';
import { canBeHit } from '@/game/recoil/kills';
import { ENEMIES, SHIP } from '@/game/recoil/measures';
import { directionOf } from '@/game/recoil/motion';
import { cornerOf, laserAt } from '@/game/recoil/refits';
import { warningTicks } from '@/game/recoil/spawning';
import type { Enemy } from '@/game/recoil/state';
import { ENEMY_ART, ENEMY_TINT, GLOW, MARKS, SHIP_TINT, WEAPON_ART, WEAPON_TINT } from '../art';
import { degreesOf, type View } from './camera';

const BEAM_PIECE = 24;

/** A straight tube, in pieces, since sprites are square. */
function paintRay(
  { world }: View,
  from: Point,
  degrees: number,
  length: number,
  tint: number,
  alpha: number,
): void {
  const way = directionOf(degrees);
  const pieces = Math.ceil(length / BEAM_PIECE);
  for (let piece = 0; piece < pieces; piece++) {
    const along = ((piece + 0.5) * length) / pieces;
    const [x, y] = [from.x + way.x * along, from.y + way.y * along];
    world.draw(MARKS.tube, x, y, length / pieces, degrees, alpha * (1 - along / 700), tint);
  }
}

export function paintShards({ state, world, at, time }: View): void {
  for (const shard of state.shards) {
    const { x, y } = at(shard);
    const left = Math.min(1, (shard.fadesAt - time) / (3 * TICKS_PER_SECOND));
    world.draw(MARKS.shard, x, y, 12 + 14 * left, 0, 0.3 + 0.7 * left);
  }
}

function angleOf({ kind, id, vx, vy }: Enemy, time: number): number {
  if (kind === 'oblivious') return 3 * time + 40 * id;
  if (kind === 'mine') return time / 2;
  return kind === 'layer' ? 0 : degreesOf(vx, vy);
}

export function paintEnemies(view: View): void {
  const { state, world, at, time } = view;
  for (const { kind, x, y, at: due } of state.warnings) {
    const left = (due - time) / warningTicks(kind);
    world.draw(
      MARKS.ring,
      x,
      y,
      (kind === 'queen' ? 3 : 1) * (24 + 70 * left),
      0,
      1 - left / 2,
      ENEMY_TINT[kind],
    );
    world.draw(ENEMY_ART[kind], x, y, ENEMIES[kind].size * GLOW, 0, 0.5 * (1 - left));
  }
  for (const enemy of state.enemies) {
    const { kind, health, hurtAt, loot } = enemy;
    const { x, y } = at(enemy);
    const { size, health: full } = ENEMIES[kind];
    const angle = angleOf(enemy, time);
    const isSolid = canBeHit(state, enemy);
    const drawn = size * GLOW * (kind === 'queen' ? 1.35 : 1) * (time - hurtAt < 4 ? 1.2 : 1);
    if (kind === 'lancer') paintRay(view, { x, y }, angle, 480, ENEMY_TINT.lancer, isSolid ? 0.2 : 0.5);
    if (!isSolid) world.draw(MARKS.ring, x, y, 1.05 * drawn, 0, 0.9, WHITE);
    world.draw(ENEMY_ART[kind], x, y, drawn, angle, isSolid ? 1 : 0.7);
    if (loot > 0) world.draw(MARKS.shard, x, y, Math.min(30, 14 + 2 * loot));
    if ((kind === 'layer' || kind === 'queen') && health < full)
      world.draw(MARKS.streak, x, y - 1.3 * size, 4 + (28 * health) / full, 90, 1, ENEMY_TINT[kind]);
  }
}

export function paintShots(view: View): void {
  const { state, world, at } = view;
  for (const shot of state.shots) {
    const { weapon, vx, vy } = shot;
    const { x, y } = at(shot);
    const angle = degreesOf(vx, vy);
    const scale = Math.sqrt(shot.size / state.rules.weapons[weapon].size);
    if (weapon === 'machine') {
      world.draw(MARKS.streak, x, y, 16 * scale * scale, angle, 1, WEAPON_TINT.machine);
      continue;
    }
    for (const back of weapon === 'cannon' ? [2, 3.5, 5] : [])
      world.draw(MARKS.streak, x - vx * back, y - vy * back, 14, angle, 0.9 - back / 7, WEAPON_TINT[weapon]);
    world.draw(WEAPON_ART[weapon], x, y, scale * (weapon === 'cannon' ? 36 : 22), angle);
  }
  const { ship, beams } = state;
  const across = directionOf((ship.aim ?? 0) + 90);
  for (const { quadrant, length } of beams) {
    const { x, y } = muzzleOf(at(ship), quadrant);
    const { size } = laserAt(state, quadrant);
    // A beam that has been widened shows its edges too.
    for (const aside of size > state.rules.weapons.laser.size ? [-size / 2, 0, size / 2] : [0]) {
      const from = { x: x + across.x * aside, y: y + across.y * aside };
      paintRay(view, from, ship.aim ?? 0, length, WEAPON_TINT.laser, aside ? 0.6 : 1);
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
    const growth = 3 * state.refits.filter((_, index) => cornerOf(index) === quadrant).length;
    world.draw(
      WEAPON_ART[config[quadrant]],
      muzzle.x,
      muzzle.y,
      growth + (isFiring ? 19 : 15),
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
