import { nameOf, type Shield, SHIELDS } from '../elements/elements';
import type { Emit, Objection } from './commands';
import { MAX_CHARGES } from './measures';
import type { State } from './state';

export function gainCharges(state: State, shield: Shield, count: number): void {
  state.charges[shield] = Math.min(MAX_CHARGES, state.charges[shield] + count);
}

export function chargeShield(state: State, shield: Shield, emit: Emit): void {
  gainCharges(state, shield, 1);
  emit({ type: 'charged', shield });
}

/** The shields get their charges in turn. */
export function chargeNextShield(state: State, emit: Emit): void {
  chargeShield(state, SHIELDS[state.chargesEarned++ % SHIELDS.length] as Shield, emit);
}

export function stockUp(state: State): void {
  for (const shield of SHIELDS) gainCharges(state, shield, state.tuning.waveCharges);
}

export function applyShield(state: State, shield: Shield, emit: Emit): Objection {
  if (state.loaded.shields.includes(shield)) return `This atom has ${nameOf(shield)} already.`;
  if (state.charges[shield] === 0) return `No ${nameOf(shield)} charge yet.`;
  state.charges[shield]--;
  state.loaded.shields.push(shield);
  state.isPowerupLoaded = false;
  emit({ type: 'shielded', shield });
}
