import { nextIndex } from '../engine/random';
import { type Element, ELEMENTS } from '../elements/elements';
import type { Emit, Objection } from './commands';
import type { Atom, Molecule, State } from './state';
import { hasElement, isLive } from './strains';

export function bareAtom(element: Element): Atom {
  return { element, isWild: false, shields: [] };
}

export function matchesElement(atom: Atom, element: Element): boolean {
  return atom.isWild || atom.isFragment || atom.element === element;
}

export function matches(atom: Atom, molecule: Molecule): boolean {
  if (!isLive(molecule)) return atom.isWild && molecule.strain === 'inert';
  return molecule.strain === 'wild' || matchesElement(atom, molecule.element);
}

/** Whether a molecule has neighbours all round. */
export const isBuried = ({ cell, bonds }: Molecule): boolean => cell !== null && bonds.length >= 6;

/** How many things there are to hit with an element, counted as far as `most`. */
function targetsFor(
  { molecules, boss, lacks }: State,
  element: Element,
  most: number,
  countsBuried: boolean = false,
): number {
  if (lacks.includes(element)) return 0;
  let count = 0;
  for (const each of molecules)
    if (each.element === element && hasElement(each) && !each.gone && (each.y > 0 || each.cell))
      if ((countsBuried || !isBuried(each)) && ++count === most) return count;
  if (boss?.element === element) for (const part of boss.parts) if (part.armour === 0) count += part.hits;
  return count;
}

/** One of the elements that lie open in the sky, and if it can be, one that the atoms ahead of it will not have used up. */
function drawElement(state: State, ahead: readonly Atom[]): Element | undefined {
  const present = ELEMENTS.filter((element) => targetsFor(state, element, 1) > 0);
  const lasting = present.filter(
    (element) =>
      targetsFor(state, element, ahead.length + 1) > ahead.filter((atom) => atom.element === element).length,
  );
  const choices = lasting.length > 0 ? lasting : present;
  return choices.length > 0 ? choices[nextIndex(state.gunRandom, choices.length)] : undefined;
}

/** The next of a level's own atoms, or else one that is drawn. */
export function dealAtom(state: State, ahead: readonly Atom[]): Atom {
  return bareAtom(state.queue.shift() ?? drawElement(state, ahead) ?? ahead[0]?.element ?? 'alpha');
}

function redraw(state: State, atom: Atom, ahead?: Atom): boolean {
  if (targetsFor(state, atom.element, 1, true) > 0) return false;
  const element = drawElement(state, ahead ? [ahead] : []);
  if (element) atom.element = element;
  return element !== undefined;
}

/** An atom whose element has left the sky takes another, and keeps its shields. */
export function keepAtomsUseful(state: State, emit: Emit): void {
  if (state.molecules.length === 0 && !state.boss) return;
  if (redraw(state, state.loaded)) emit({ type: 'redrawn' });
  redraw(state, state.next, state.loaded);
}

export function switchAtoms(state: State, emit: Emit): Objection {
  const { loaded, next, shotsLeft } = state;
  if (state.isPowerupLoaded) state.isPowerupLoaded = false;
  else if (shotsLeft !== null && shotsLeft < 2) return 'There is no other atom left.';
  else Object.assign(state, { loaded: next, next: loaded });
  emit({ type: 'switched' });
}
