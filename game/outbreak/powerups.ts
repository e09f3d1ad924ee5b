import type { Emit, Objection } from './commands';
import { GROUND, MAX_POWERUPS, SHOOTER } from './measures';
import { chargeNextShield } from './shields';
import type { State } from './state';

/** A powerup can be caught from this height down. */
export const CATCH_HEIGHT = SHOOTER.y - SHOOTER.barrel;

export function gainPowerups(state: State, count: number): void {
  state.heldPowerups = Math.min(MAX_POWERUPS, state.heldPowerups + count);
}

export function catchPowerups(state: State, emit: Emit): void {
  for (const powerup of state.powerups) {
    if (powerup.y < CATCH_HEIGHT) continue;
    const isCaught = Math.abs(powerup.x - state.shooter.x) <= state.tuning.catchReach;
    powerup.gone = isCaught || powerup.y >= GROUND;
    if (!isCaught) continue;
    state.tally.powerups++;
    gainPowerups(state, 1);
    if (state.tuning.powerupsCharge) chargeNextShield(state, emit);
    emit({ type: 'powerupCaught', x: powerup.x, y: powerup.y });
  }
}

export function togglePowerup(state: State, emit: Emit): Objection {
  if (state.heldPowerups === 0) return 'No powerup yet: stand under a crystal to catch it.';
  state.isPowerupLoaded = !state.isPowerupLoaded;
  emit({ type: state.isPowerupLoaded ? 'loaded' : 'switched' });
}
