import { TICKS_PER_SECOND } from '../engine/definition';
import type { Grid } from '../engine/grid';
import { retreat } from './boss';
import type { Emit } from './commands';
import { isInEye } from './landmarks';
import { ENEMIES, LARGEST_ENEMY, SHIP } from './measures';
import { bounce, overlaps } from './motion';
import type { Body, Enemy, State } from './state';

/** Moves a square out of another through the nearest side, and gives the axis along which it went. */
function pushOut(moved: Body, fixed: Body, sizes: number): 'vx' | 'vy' {
  const dx = moved.x - fixed.x;
  const dy = moved.y - fixed.y;
  const isSideways = Math.abs(dx) >= Math.abs(dy);
  if (isSideways) moved.x = fixed.x + (dx < 0 ? -sizes : sizes) / 2;
  else moved.y = fixed.y + (dy < 0 ? -sizes : sizes) / 2;
  return isSideways ? 'vx' : 'vy';
}

/** Pixels a tick. It takes the slowest enemy round the ship well within the ship's time of safety. */
const SLIP = 2;

/** Slides an enemy along the side that it has met: the way that it is going or, if square-on, toward open space. */
function slipPast(enemy: Enemy, pushed: 'vx' | 'vy', { ship, world }: State): void {
  const isUpright = pushed === 'vx';
  const speed = isUpright ? enemy.vy : enemy.vx;
  const toMiddle = isUpright ? world.height / 2 - ship.y : world.width / 2 - ship.x;
  enemy[isUpright ? 'y' : 'x'] += (Math.abs(speed) > 0.01 ? speed : toMiddle) < 0 ? -SLIP : SLIP;
}

export function touchShip(state: State, grid: Grid<Enemy>, emit: Emit): void {
  const { ship, tick, world } = state;
  const touching: Enemy[] = [];
  grid.near(ship, (SHIP.size + LARGEST_ENEMY) / 2, (enemy) => {
    if (!enemy.gone && overlaps(ship, enemy, SHIP.size + ENEMIES[enemy.kind].size)) touching.push(enemy);
  });
  for (const enemy of touching.sort((a, b) => a.id - b.id)) {
    const { size } = ENEMIES[enemy.kind];
    if (enemy.kind === 'seeker' || enemy.kind === 'lancer') {
      enemy.gone = true;
    } else if (enemy.kind === 'mine') {
      // A Mine stays where it was laid, so it is the ship that gives way.
      const axis = pushOut(ship, enemy, SHIP.size + size);
      ship[axis] = 0 - ship[axis];
      bounce(ship, SHIP.size, world);
    } else if (enemy.kind === 'queen' || enemy.kind === 'guard') {
      pushOut(ship, enemy, SHIP.size + size);
      bounce(ship, SHIP.size, world);
      retreat(state);
    } else {
      const axis = pushOut(enemy, ship, SHIP.size + size);
      if (state.rules.enemiesSlipPast) slipPast(enemy, axis, state);
      bounce(enemy, size, world);
    }
  }
  if ((touching.length === 0 && !isInEye(state, ship)) || tick < ship.safeUntil) return;
  ship.health--;
  ship.safeUntil = tick + SHIP.safeSeconds * TICKS_PER_SECOND;
  state.multiplier = 1;
  emit({ type: 'hurt', health: ship.health, x: ship.x, y: ship.y });
}
