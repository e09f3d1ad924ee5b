import { TICKS_PER_SECOND } from '../engine/definition';
import type { Grid } from '../engine/grid';
import type { Point } from '../engine/math';
import type { Emit } from './commands';
import { canBeHit, damage } from './kills';
import { ENEMIES, LARGEST_ENEMY } from './measures';
import type { Enemy, State } from './state';
import type { Weapons } from './weapons';

/** A beam never stops, so its events come at intervals. */
const PULSE_TICKS = 6;

/** Burns the enemies in the beam, or the first if it does not pierce. Gives the beam's length. */
export function fireLaser(
  state: State,
  { range, size, damagePerSecond, pierces }: Weapons['laser'],
  grid: Grid<Enemy>,
  from: Point,
  way: Point,
  emit: Emit,
): number {
  const inBeam: { enemy: Enemy; along: number }[] = [];
  const middle = { x: from.x + (way.x * range) / 2, y: from.y + (way.y * range) / 2 };
  grid.near(middle, range / 2 + LARGEST_ENEMY, (enemy) => {
    const dx = enemy.x - from.x;
    const dy = enemy.y - from.y;
    const half = ENEMIES[enemy.kind].size / 2;
    const along = dx * way.x + dy * way.y;
    const isAcross =
      Math.abs(dx * way.y - dy * way.x) < half * (Math.abs(way.x) + Math.abs(way.y)) + size / 2;
    if (isAcross && along >= -half && along <= range && canBeHit(state, enemy)) inBeam.push({ enemy, along });
  });
  const [first] = inBeam.sort((a, b) => a.along - b.along || a.enemy.id - b.enemy.id);
  if (state.tick % PULSE_TICKS === 0) {
    emit({ type: 'fired', weapon: 'laser', ...from });
    if (first) emit({ type: 'struck', weapon: 'laser', x: first.enemy.x, y: first.enemy.y });
  }
  for (const { enemy } of pierces ? inBeam : inBeam.slice(0, 1))
    damage(state, enemy, damagePerSecond / TICKS_PER_SECOND, emit);
  return first && !pierces ? Math.max(0, first.along) : range;
}
