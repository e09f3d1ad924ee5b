import { nextIndex, pick, pickWeighted } from '../engine/random';
import { type Element, ELEMENTS } from '../elements/elements';
import { bareAtom, NUCLEI } from './isotopes';
import type { Atom, State } from './state';

export function atomCount(state: State, element: Element): number {
  const loaded = state.load?.atom?.element === element ? 1 : 0;
  return state.bare[element].length + state.shielded[element].length + loaded;
}

export function powerupCount(state: State, element: Element): number {
  const loaded = state.load?.element === element && !state.load.atom ? 1 : 0;
  return state.heldPowerups[element] + loaded;
}

export function makeAtoms(state: State, element: Element, count: number): void {
  for (let made = 0; made < count; made++) {
    state.bare[element].push(pick(state.gunRandom, NUCLEI[element].neutrons));
  }
}

function takeBare(state: State, element: Element): Atom | undefined {
  const pile = state.bare[element];
  const [neutrons] = pile.splice(nextIndex(state.gunRandom, pile.length), 1);
  return neutrons === undefined ? undefined : bareAtom(element, neutrons);
}

/** Takes an unshielded atom from stock, each one of these elements as likely as the next. */
export function drawBare(state: State, elements: readonly Element[]): Atom | undefined {
  const element = pickWeighted(state.gunRandom, elements, (each) => state.bare[each].length);
  return element && takeBare(state, element);
}

export function drawShielded(state: State, elements: readonly Element[]): Atom | undefined {
  const element = pickWeighted(state.gunRandom, elements, (each) => state.shielded[each].length);
  return element && state.shielded[element].shift();
}

export function putOnGun(state: State, atom: Atom | undefined): void {
  state.load = atom ? { element: atom.element, atom } : null;
}

/** Replaces a load that has been spent. A shielded atom goes before the others of its element. */
export function reload(state: State): void {
  state.load = null;
  const element = pickWeighted(state.gunRandom, ELEMENTS, (each) => atomCount(state, each));
  putOnGun(state, element && (state.shielded[element].shift() ?? takeBare(state, element)));
}

/** Takes whatever is on the gun back into stock. */
export function unload(state: State): void {
  const { load } = state;
  if (!load) return;
  if (!load.atom) state.heldPowerups[load.element]++;
  else if (load.atom.shields.length > 0) state.shielded[load.element].push(load.atom);
  else state.bare[load.element].push(load.atom.neutrons);
  state.load = null;
}
