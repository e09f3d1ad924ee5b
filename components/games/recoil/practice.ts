import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { clamp, distance } from '@/game/engine/math';
import { addEnemy } from '@/game/recoil/enemies';
import { type EnemyKind, LARGEST_ENEMY } from '@/game/recoil/measures';
import { directionOf } from '@/game/recoil/motion';
import type { State } from '@/game/recoil/state';

/** Before each tick of practice: nothing spawns, nothing hurts, and time never runs out. */
export function keepSafe(state: State): void {
  state.spawnsOwed = state.purse = 0;
  state.rules.landmarks = [];
  state.haunt.until = state.bossCount = Infinity;
  state.ship.health = state.config.health;
  state.config.seconds = Math.max(state.config.seconds, Math.ceil(state.tick / TICKS_PER_SECOND) + 1);
}

/** Keeps so many enemies of a kind near the ship, at about a distance. */
export function keepTargets(state: State, kind: EnemyKind, count: number, gap: number): void {
  const { ship, world, enemies, nextId } = state;
  for (const enemy of enemies) enemy.gone ||= distance(enemy, ship) > 2.5 * gap;
  if (enemies.filter((enemy) => enemy.kind === kind).length >= count) return;
  const { x, y } = directionOf(90 + 137 * nextId);
  const inside = (place: number, size: number): number => clamp(place, LARGEST_ENEMY, size - LARGEST_ENEMY);
  addEnemy(state, kind, {
    x: inside(ship.x + x * gap, world.width),
    y: inside(ship.y + y * gap, world.height),
  });
}
