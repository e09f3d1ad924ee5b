import type { Emit, Objection } from './commands';
import { ELEMENTS } from '../elements/elements';
import type { Atom, State } from './state';
import { drawBare, drawShielded, putOnGun, unload } from './stock';

function drawReplacement(state: State, outgoing: Atom | null): Atom | undefined {
  const others = ELEMENTS.filter((element) => element !== outgoing?.element);
  const unshieldedFirst = outgoing !== null && outgoing.shields.length > 0;
  return (
    drawBare(state, others) ??
    (unshieldedFirst ? drawBare(state, ELEMENTS) : undefined) ??
    drawShielded(state, others) ??
    drawBare(state, ELEMENTS) ??
    drawShielded(state, ELEMENTS)
  );
}

export function switchAtom(state: State, emit: Emit): Objection {
  const { load } = state;
  const replacement = drawReplacement(state, load?.atom ?? null);
  const holdsPowerup = load !== null && load.atom === null;
  if (!replacement && !holdsPowerup) return 'There is no other atom to switch to.';
  unload(state);
  putOnGun(state, replacement);
  emit({ type: 'switched' });
}
