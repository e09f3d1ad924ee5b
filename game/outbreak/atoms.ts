import { nextIndex } from '../engine/random';
import { type Element, ELEMENTS } from '../elements/elements';
import type { Emit } from './commands';
import { isInSky } from './sky';
import type { Atom, State } from './state';

export function bareAtom(element: Element): Atom {
  return { element, isWild: false, shields: [] };
}

export function matches(atom: Atom, element: Element): boolean {
  return atom.isWild || atom.isFragment || atom.element === element;
}

/** How many things there are to hit with an element. */
function targetsFor({ molecules, boss, lacks }: State, element: Element): number {
  if (lacks.includes(element)) return 0;
  let count = 0;
  for (const molecule of molecules) if (molecule.element === element && isInSky(molecule)) count++;
  if (boss?.element === element) for (const part of boss.parts) if (part.armour === 0) count += part.hits;
  return count;
}

/** One of the elements in the sky, and if it can be, one that the atoms ahead of it will not have used up. */
export function drawElement(state: State, ahead: readonly Atom[]): Element | undefined {
  const present = ELEMENTS.filter((element) => targetsFor(state, element) > 0);
  const lasting = present.filter(
    (element) => targetsFor(state, element) > ahead.filter((atom) => atom.element === element).length,
  );
  const choices = lasting.length > 0 ? lasting : present;
  return choices.length > 0 ? choices[nextIndex(state.gunRandom, choices.length)] : undefined;
}

function redraw(state: State, atom: Atom, ahead: readonly Atom[]): boolean {
  const element = targetsFor(state, atom.element) === 0 ? drawElement(state, ahead) : undefined;
  if (element) atom.element = element;
  return element !== undefined;
}

/** An atom whose element has left the sky takes another, and keeps its shields. */
export function keepAtomsUseful(state: State, emit: Emit): void {
  if (state.molecules.length === 0 && !state.boss) return;
  if (redraw(state, state.loaded, [])) emit({ type: 'redrawn' });
  redraw(state, state.next, [state.loaded]);
}

export function switchAtoms(state: State, emit: Emit): void {
  const { loaded, next } = state;
  if (state.isPowerupLoaded) state.isPowerupLoaded = false;
  else Object.assign(state, { loaded: next, next: loaded });
  emit({ type: 'switched' });
}
