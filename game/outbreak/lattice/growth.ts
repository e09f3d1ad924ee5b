// How lattices change by themselves, and take in wrong atoms.
import { distance } from '../../engine/math';
import type { Element } from '../../elements/elements';
import type { Emit } from '../commands';
import { FIELD, LINE, seconds } from '../measures';
import type { Cell, Lattice, Molecule, Shot, State } from '../state';
import { hasElement, type Strain } from '../strains';
import { Graph } from './graph';
import { addMolecule, anchor } from './hang';
import { pointOf } from './motion';
import { areNeighbours, type Place, placesAround } from './picture';

const MUTATION_TICKS = seconds(2);
const REGROWTH_TICKS = seconds(2.5);
/** Nothing more grows in a sky this full. */
const MAX_MOLECULES = 180;

/** The cells of a lattice that hold a molecule or an anchor. */
function filledIn({ molecules, anchors }: State, index: number): Cell[] {
  const cells: Cell[] = [];
  for (const { cell, gone } of [...molecules, ...anchors])
    if (!gone && cell?.lattice === index) cells.push(cell);
  return cells;
}

const isAmong = (place: Place, cells: readonly Place[]): boolean =>
  cells.some(({ across, down }) => across === place.across && down === place.down);

/** The empty places beside a molecule that lie in the field, lowest first. */
function roomBeside(state: State, cell: Cell, filled: readonly Cell[]): Place[] {
  const { moleculeRadius } = state.tuning;
  return placesAround(cell).filter((place) => {
    if (isAmong(place, filled)) return false;
    const { x, y } = pointOf(state.lattices[cell.lattice] as Lattice, place);
    return x >= moleculeRadius && x <= FIELD.width - moleculeRadius && y < LINE;
  });
}

function grow(state: State, index: number, place: Place, element: Element, strain: Strain): Molecule {
  return Object.assign(addMolecule(state, index, place, element, strain), { isGrown: true });
}

/** A wrong atom joins the lattice in the nearest empty place, if there is any, and the lattice drops a step. */
export function bond(state: State, shot: Shot, element: Element, struck: Molecule, emit: Emit): void {
  const { cell } = struck;
  const lattice = cell && state.lattices[cell.lattice];
  if (!cell || !lattice) return;
  const gapTo = (place: Place): number => distance(pointOf(lattice, place), shot);
  const [place] = roomBeside(state, cell, filledIn(state, cell.lattice)).sort((a, b) => gapTo(a) - gapTo(b));
  const hasRoom = place && state.molecules.length < MAX_MOLECULES;
  const { x, y } = hasRoom ? grow(state, cell.lattice, place, element, 'plain') : shot;
  if (state.tuning.dyes && hasElement(struck)) struck.element = element;
  lattice.owed += Math.max(0, state.tuning.wrongStep);
  emit({ type: 'bonded', volley: shot.volley, element, x, y });
}

export function mutate(state: State, emit: Emit): void {
  const { tick, phaseAt, elements, tuning } = state;
  if (tuning.isSterile || tick === phaseAt || (tick - phaseAt) % MUTATION_TICKS !== 0) return;
  const mutants = state.molecules.filter(({ strain }) => strain === 'mutating');
  for (const each of mutants) each.element = mutationOf(elements, each.element);
  if (mutants.length > 0) emit({ type: 'mutated' });
}

export function mutationOf(elements: readonly Element[], element: Element): Element {
  return elements[(elements.indexOf(element) + 1) % elements.length] ?? element;
}

/** Each spreading molecule grows one more, beside it or beside what it has grown. */
export function spread(state: State, emit: Emit): void {
  if (state.tuning.isSterile) return;
  const sources = state.molecules.filter(({ strain, gone, y }) => strain === 'spreading' && !gone && y > 0);
  if (sources.length === 0) return;
  const graph = new Graph(state);
  for (const source of sources) {
    if (!source.cell || state.molecules.length >= MAX_MOLECULES) continue;
    const filled = filledIn(state, source.cell.lattice);
    for (const { cell } of graph.spread([source], ({ element }) => element === source.element)) {
      const [place] = cell ? roomBeside(state, cell, filled) : [];
      if (!place) continue;
      const { x, y } = grow(state, source.cell.lattice, place, source.element, 'plain');
      emit({ type: 'grew', x, y });
      break;
    }
  }
}

/** Each lattice that a ship wears gets back one of its molecules, beside what is left of it. */
export function regrow(state: State, emit: Emit): void {
  if (state.tuning.isSterile || (state.tick - state.phaseAt) % REGROWTH_TICKS !== 0) return;
  for (const [index, { part, spots }] of state.lattices.entries()) {
    const filled = part === null ? [] : filledIn(state, index);
    const spot = spots.find(
      (each) => !isAmong(each, filled) && filled.some((cell) => areNeighbours(cell, each)),
    );
    if (!spot || spot.kind === 'anchor' || state.molecules.length >= MAX_MOLECULES) continue;
    // A volatile one would keep blowing the armour open.
    const molecule = grow(state, index, spot, spot.element, spot.kind === 'inert' ? 'inert' : 'plain');
    anchor(state, molecule);
    emit({ type: 'grew', x: molecule.x, y: molecule.y });
  }
}
