import type { Emit, Objection } from './commands';
import { type Element, nameOf } from '../elements/elements';
import { touchesShooter } from './shooter';
import type { State } from './state';
import { unload } from './stock';

export function catchPowerups(state: State, emit: Emit): void {
  for (const powerup of state.powerups) {
    if (!touchesShooter(state, powerup)) continue;
    powerup.gone = true;
    state.heldPowerups[powerup.element]++;
    emit({ type: 'caught', element: powerup.element, x: powerup.x, y: powerup.y });
  }
}

export function loadPowerup(state: State, element: Element, emit: Emit): Objection {
  if (state.load?.element === element && !state.load.atom) return 'That powerup is already on the gun.';
  if (state.heldPowerups[element] === 0)
    return `No ${nameOf(element)} powerup yet: stand under one to catch it.`;
  unload(state);
  state.heldPowerups[element]--;
  state.load = { element, atom: null };
  emit({ type: 'loaded', element });
}
