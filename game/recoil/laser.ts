import { TICKS_PER_SECOND } from '../engine/definition';
import type { Grid } from '../engine/grid';
import type { Point } from '../engine/math';
import type { Emit } from './commands';
import { damage } from './kills';
import { ENEMIES, LARGEST_ENEMY } from './measures';
import type { Enemy, State } from './state';
import { WEAPONS } from './weapons';

const { range, size, damagePerSecond } = WEAPONS.laser;
/** A beam never stops, so its events come at intervals. */
const PULSE_TICKS = 6;

/** Burns the first enemy in the beam, and gives the beam's length. */
export function fireLaser(state: State, grid: Grid<Enemy>, from: Point, way: Point, emit: Emit): number {
  let first: Enemy | undefined;
  let length: number = range;
  const middle = { x: from.x + (way.x * range) / 2, y: from.y + (way.y * range) / 2 };
  grid.near(middle, range / 2 + LARGEST_ENEMY, (enemy) => {
    const dx = enemy.x - from.x;
    const dy = enemy.y - from.y;
    const half = ENEMIES[enemy.kind].size / 2;
    const along = dx * way.x + dy * way.y;
    const isInBeam =
      Math.abs(dx * way.y - dy * way.x) < half * (Math.abs(way.x) + Math.abs(way.y)) + size / 2;
    if (enemy.gone || !isInBeam || along < -half || along > length) return;
    if (along === length && first && first.id < enemy.id) return;
    [first, length] = [enemy, along];
  });
  if (state.tick % PULSE_TICKS === 0) {
    emit({ type: 'fired', weapon: 'laser', ...from });
    if (first) emit({ type: 'struck', weapon: 'laser', x: first.x, y: first.y });
  }
  if (first) damage(state, first, damagePerSecond / TICKS_PER_SECOND, emit);
  return Math.max(0, length);
}
