import { clamp } from '../engine/math';
import type { Emit } from './commands';
import { GROUND, LINE, MAX_INFECTION } from './measures';
import type { State } from './state';

/** Adds to the infection or, with less than 0, cures some. A run that has reached the top cannot come back. */
export function infect(state: State, amount: number): void {
  if (state.infection < MAX_INFECTION) state.infection = clamp(state.infection + amount, 0, MAX_INFECTION);
}

export function landMolecules(state: State, emit: Emit): void {
  const { tuning } = state;
  for (const molecule of state.molecules) {
    if (molecule.y < (molecule.cell ? LINE : GROUND) || molecule.gone) continue;
    state.tally.breaches += Number(molecule.cell !== null);
    molecule.gone = true;
    state.tally.landings++;
    const harm = ++state.landings > tuning.freeLandings ? tuning.landingHarm : 0;
    infect(state, harm);
    emit({ type: 'landed', element: molecule.element, harm, x: molecule.x, y: molecule.y });
  }
}
