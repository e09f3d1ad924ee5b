import { sumOf } from '../../engine/math';
import { recipe } from '../blender';
import type { Command } from '../commands';
import { type Element, ELEMENTS, SHIELDS } from '../../elements/elements';
import { shieldGain } from '../shields';
import type { Atom, State } from '../state';
import { atomCount } from '../stock';

/** The shield in stock that is sure to add the most to an atom that has none. */
export function chooseShield(state: State, atom: Atom): Command | null {
  if (atom.shields.length > 0) return null;
  let best: { command: Command | null; gain: number } = { command: null, gain: 0 };
  for (const shield of SHIELDS) {
    const [gain] = shieldGain(atom, shield);
    if (state.shields[shield] > 0 && gain > best.gain) best = { command: { type: 'shield', shield }, gain };
  }
  return best.command;
}

function moleculesAhead(state: State, element: Element): number {
  const waiting = state.toCome.filter((drop) => drop.kind === 'molecule' && drop.element === element);
  return (
    sumOf(waiting, ({ count }) => count) + state.molecules.filter((drop) => drop.element === element).length
  );
}

/** Makes atoms of an element that is running short from one that has plenty. */
export function chooseConversion(state: State): Command | null {
  for (const to of ELEMENTS) {
    const held = atomCount(state, to);
    if (held >= moleculesAhead(state, to)) continue;
    for (const from of ELEMENTS) {
      if (from === to) continue;
      const { spent, made } = recipe(state.config.breaking, from, to);
      const left = atomCount(state, from) - spent;
      const isSpare = left >= moleculesAhead(state, from);
      if (isSpare || (made > spent && left > held + made) || (held === 0 && left > 4)) {
        return { type: 'convert', from, to };
      }
    }
  }
  return null;
}
