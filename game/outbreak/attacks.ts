// Rival powerups. A chain earns and launches them, and outside a room they go nowhere.
import type { Emit, Objection } from './commands';
import { seconds } from './measures';
import { type Attack, ATTACKS, type State } from './state';

const WARNING_TICKS = seconds(1);
const ATTACK_TICKS: Record<Attack, number> = { surge: seconds(3), jam: seconds(1.5) };
/** How many times as fast the sky falls in a surge. */
const SURGE_SPEED = 1.6;

export function earnAttack({ attacks: { sent }, chain, tuning }: State): void {
  if (chain % tuning.attackHits === 0) sent.push(ATTACKS[sent.length % ATTACKS.length] ?? 'jam');
}

export function receiveAttack({ attacks }: State, number: number, attack: Attack, emit: Emit): Objection {
  if (number !== attacks.received + 1) return 'That attack is out of turn.';
  attacks.received++;
  attacks.due.push({ attack, wait: WARNING_TICKS, left: ATTACK_TICKS[attack] });
  emit({ type: 'warned', attack });
}

/** They come one at a time, and wait for a wave to be under way. */
export function runAttacks({ attacks: { due }, phase }: State): void {
  const [first] = due;
  if (!first || phase !== 'playing') return;
  if (first.wait > 0) first.wait--;
  else if (--first.left === 0) due.shift();
}

export function isUnder({ attacks: { due } }: State, attack: Attack): boolean {
  return due[0]?.attack === attack && due[0].wait === 0;
}

export function hasteOf(state: State): number {
  return isUnder(state, 'surge') ? SURGE_SPEED : 1;
}
