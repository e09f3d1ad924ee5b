import type { Emit } from './commands';
import { ENEMIES } from './measures';
import type { Enemy, State } from './state';

/** A kill scores by the multiplier as it stands, and then raises it, unless it is a Mine's. */
export function damage(state: State, enemy: Enemy, amount: number, emit: Emit): void {
  if (enemy.gone) return;
  enemy.health -= amount;
  enemy.hurtAt = state.tick;
  if (enemy.health > 0) return;
  const { kind, x, y } = enemy;
  const points = ENEMIES[kind].points * state.multiplier;
  enemy.gone = true;
  state.score += points;
  state.kills[kind]++;
  if (kind !== 'mine') state.bestMultiplier = Math.max(state.bestMultiplier, ++state.multiplier);
  emit({ type: 'killed', kind, points, x, y });
}
