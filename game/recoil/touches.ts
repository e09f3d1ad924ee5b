import { TICKS_PER_SECOND } from '../engine/definition';
import type { Grid } from '../engine/grid';
import type { Emit } from './commands';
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

export function touchShip(state: State, grid: Grid<Enemy>, emit: Emit): void {
  const { ship, tick, world } = state;
  const touching: Enemy[] = [];
  grid.near(ship, (SHIP.size + LARGEST_ENEMY) / 2, (enemy) => {
    if (!enemy.gone && overlaps(ship, enemy, SHIP.size + ENEMIES[enemy.kind].size)) touching.push(enemy);
  });
  for (const enemy of touching.sort((a, b) => a.id - b.id)) {
    const { size } = ENEMIES[enemy.kind];
    if (enemy.kind === 'seeker') {
      enemy.gone = true;
    } else if (enemy.kind === 'mine') {
      // A Mine stays where it was laid, so it is the ship that gives way.
      const axis = pushOut(ship, enemy, SHIP.size + size);
      ship[axis] = 0 - ship[axis];
      bounce(ship, SHIP.size, world);
    } else {
      pushOut(enemy, ship, SHIP.size + size);
      bounce(enemy, size, world);
    }
  }
  if (touching.length === 0 || tick < ship.safeUntil) return;
  ship.health--;
  ship.safeUntil = tick + SHIP.safeSeconds * TICKS_PER_SECOND;
  state.multiplier = 1;
  emit({ type: 'hurt', health: ship.health, x: ship.x, y: ship.y });
}
