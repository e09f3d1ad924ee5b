import type { Emit, Objection } from './commands';
import type { Config } from './config';
import { type Element, nameOf, rankOf } from '../elements/elements';
import { MAX_STOCK } from './measures';
import type { State } from './state';
import { atomCount, makeAtoms, reload } from './stock';

/** How many atoms a conversion between two different elements takes and gives. */
export function recipe(
  breaking: Config['breaking'],
  from: Element,
  to: Element,
): { spent: number; made: number } {
  const climb = rankOf(to) - rankOf(from);
  if (climb > 0) return { spent: climb + 1, made: 1 };
  return { spent: 1, made: breaking === 'single' ? 1 : 1 - climb };
}

export function convert(state: State, from: Element, to: Element, emit: Emit): Objection {
  if (from === to) return 'Pick two different elements.';
  const { spent, made: yielded } = recipe(state.config.breaking, from, to);
  const held = atomCount(state, from);
  if (held < spent) return `That takes ${spent} ${nameOf(from)}, and you have ${held}.`;
  const made = Math.min(yielded, MAX_STOCK - atomCount(state, to));
  if (made === 0) return `There is no room for more ${nameOf(to)} atoms.`;

  makeAtoms(state, to, made);
  for (let taken = 0; taken < spent; taken++) {
    const spare = state.bare[from].pop() ?? state.shielded[from].pop();
    if (spare === undefined) reload(state);
  }
  emit({ type: 'converted', from, to, spent, made });
}
