import { TICKS_PER_SECOND } from '../engine/definition';
import { ELEMENTS } from '../elements/elements';
import { hasCure } from './race/cure';
import type { Ending, State } from './state';
import { atomCount } from './stock';

function hasMolecules({ molecules, toCome }: State): boolean {
  return molecules.length > 0 || toCome.some(({ kind, count }) => kind === 'molecule' && count > 0);
}

function hasAtoms(state: State): boolean {
  if (state.load?.atom) return true;
  return state.shots.some((shot) => shot.atom) || ELEMENTS.some((element) => atomCount(state, element) > 0);
}

export function ticksLeft(state: State): number {
  return state.config.seconds * TICKS_PER_SECOND - state.tick;
}

export function endingOf(state: State): Ending | null {
  if (hasCure(state)) return 'cure';
  if (state.shooter.health === 0) return 'health';
  if (!hasMolecules(state)) return 'molecules';
  if (!hasAtoms(state)) return 'atoms';
  return ticksLeft(state) <= 0 ? 'time' : null;
}
