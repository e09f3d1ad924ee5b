import { TICKS_PER_SECOND } from '../engine/definition';
import type { Grid } from '../engine/grid';
import { cos, distance, sin } from '../engine/math';
import type { Emit } from './commands';
import { damage } from './kills';
import { ENEMIES, LARGEST_ENEMY } from './measures';
import { glide, overlaps } from './motion';
import type { Enemy, Shot, State } from './state';
import { WEAPONS } from './weapons';

const TURN = {
  sin: sin(WEAPONS.rocket.turn / TICKS_PER_SECOND),
  cos: cos(WEAPONS.rocket.turn / TICKS_PER_SECOND),
};

const isLive = (enemy: Enemy): boolean => !enemy.gone;

function steer(rocket: Shot, grid: Grid<Enemy>): void {
  const target = grid.nearest(rocket, Infinity, isLive);
  const gap = target ? distance(rocket, target) : 0;
  if (!target || gap === 0) return;
  const speed = WEAPONS.rocket.speed / TICKS_PER_SECOND;
  const x = (target.x - rocket.x) / gap;
  const y = (target.y - rocket.y) / gap;
  const { vx, vy } = rocket;
  if (vx * x + vy * y >= speed * TURN.cos) {
    rocket.vx = x * speed;
    rocket.vy = y * speed;
    return;
  }
  const turn = vx * y - vy * x < 0 ? -TURN.sin : TURN.sin;
  rocket.vx = vx * TURN.cos - vy * turn;
  rocket.vy = vy * TURN.cos + vx * turn;
}

/** Of the enemies that a shot overlaps, the oldest. */
function struckBy(shot: Shot, grid: Grid<Enemy>): Enemy | undefined {
  const { size } = WEAPONS[shot.weapon];
  let struck: Enemy | undefined;
  grid.near(shot, (size + LARGEST_ENEMY) / 2, (enemy) => {
    if (enemy.gone || (struck && struck.id < enemy.id)) return;
    if (overlaps(shot, enemy, size + ENEMIES[enemy.kind].size)) struck = enemy;
  });
  return struck;
}

function splash(state: State, grid: Grid<Enemy>, shell: Shot, emit: Emit): void {
  const { splash: radius, damage: amount } = WEAPONS.cannon;
  const caught: Enemy[] = [];
  grid.near(shell, radius, (enemy) => distance(shell, enemy) <= radius && caught.push(enemy));
  for (const enemy of caught.sort((a, b) => a.id - b.id)) damage(state, enemy, amount, emit);
}

export function moveShots(state: State, grid: Grid<Enemy>, emit: Emit): void {
  const { tick, world } = state;
  for (const shot of state.shots) {
    const { weapon } = shot;
    if (weapon === 'rocket') steer(shot, grid);
    glide(shot);
    const struck = struckBy(shot, grid);
    const isOut = shot.x < 0 || shot.y < 0 || shot.x > world.width || shot.y > world.height;
    shot.gone = struck !== undefined || isOut || tick >= shot.expiresAt;
    if (!struck) continue;
    emit({ type: 'struck', weapon, x: shot.x, y: shot.y });
    if (weapon === 'cannon') splash(state, grid, shot, emit);
    else damage(state, struck, WEAPONS[weapon].damage, emit);
  }
}
