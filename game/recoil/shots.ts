import { TICKS_PER_SECOND } from '../engine/definition';
import type { Grid } from '../engine/grid';
import { distance } from '../engine/math';
import type { Emit } from './commands';
import { canBeHit, damage } from './kills';
import { ENEMIES, LARGEST_ENEMY } from './measures';
import { glide, overlaps, turnOf, turnToward } from './motion';
import type { Enemy, Shot, State } from './state';
import { CANNON_SPLASH, ROCKET_TURN, WEAPONS } from './weapons';

const TURN = turnOf(ROCKET_TURN);

function steer(state: State, rocket: Shot, grid: Grid<Enemy>): void {
  const target = grid.nearest(rocket, Infinity, (enemy) => canBeHit(state, enemy));
  if (target) turnToward(rocket, target, WEAPONS.rocket.speed / TICKS_PER_SECOND, TURN);
}

/** Of the enemies that a shot overlaps, the oldest. */
function struckBy(state: State, shot: Shot, grid: Grid<Enemy>): Enemy | undefined {
  const { size } = shot;
  let struck: Enemy | undefined;
  grid.near(shot, (size + LARGEST_ENEMY) / 2, (enemy) => {
    if ((struck && struck.id < enemy.id) || !canBeHit(state, enemy)) return;
    if (overlaps(shot, enemy, size + ENEMIES[enemy.kind].size)) struck = enemy;
  });
  return struck;
}

function splash(state: State, grid: Grid<Enemy>, shell: Shot, emit: Emit): void {
  const caught: Enemy[] = [];
  grid.near(shell, CANNON_SPLASH, (enemy) => distance(shell, enemy) <= CANNON_SPLASH && caught.push(enemy));
  for (const enemy of caught.sort((a, b) => a.id - b.id)) damage(state, enemy, shell.damage, emit);
}

export function moveShots(state: State, grid: Grid<Enemy>, emit: Emit): void {
  const { tick, world } = state;
  for (const shot of state.shots) {
    const { weapon } = shot;
    if (weapon === 'rocket') steer(state, shot, grid);
    glide(shot);
    const struck = struckBy(state, shot, grid);
    const isOut = shot.x < 0 || shot.y < 0 || shot.x > world.width || shot.y > world.height;
    shot.gone = struck !== undefined || isOut || tick >= shot.expiresAt;
    if (!struck) continue;
    emit({ type: 'struck', weapon, x: shot.x, y: shot.y });
    if (weapon === 'cannon') splash(state, grid, shot, emit);
    else damage(state, struck, shot.damage, emit);
  }
}
