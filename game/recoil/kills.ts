import type { Emit } from './commands';
import { aimingTicks } from './lancers';
import { ENEMIES } from './measures';
import { offerRefit } from './refits';
import { dropShards } from './shards';
import type { Enemy, State } from './state';

/** Shots pass through a Queen while she has a Guard, and through a Lancer while it takes aim. */
export function canBeHit(state: State, enemy: Enemy): boolean {
  if (enemy.gone) return false;
  if (enemy.kind === 'lancer') return aimingTicks(state, enemy) <= 0;
  return enemy.kind !== 'queen' || !state.enemies.some(({ kind, gone }) => kind === 'guard' && !gone);
}

/** A kill scores by the multiplier as it stands, and then raises it, unless it is a Mine's. */
export function damage(state: State, enemy: Enemy, amount: number, emit: Emit): void {
  if (!canBeHit(state, enemy)) return;
  enemy.health -= amount;
  enemy.hurtAt = state.tick;
  if (enemy.health > 0) return;
  const { kind, x, y } = enemy;
  const points = ENEMIES[kind].points * state.multiplier;
  enemy.gone = true;
  state.score += points;
  state.kills[kind]++;
  if (kind !== 'mine') state.bestMultiplier = Math.max(state.bestMultiplier, ++state.multiplier);
  if (kind === 'queen') state.boss = null;
  if (kind === 'queen') offerRefit(state, emit);
  if (state.rules.hasShards) dropShards(state, enemy);
  emit({ type: 'killed', kind, points, x, y });
}
