import { TICKS_PER_SECOND } from '../../engine/definition';
import { sumOf } from '../../engine/math';
import type { Element } from '../../elements/elements';
import type { Board } from '../level';
import { CELL } from '../measures';
import { newMolecule } from '../sky';
import type { Lattice, Molecule, State } from '../state';
import type { Strain } from '../strains';
import { pointOf, poseLattice } from './motion';
import { areNeighbours, type Place, readPicture } from './picture';

/** Puts a molecule into a lattice, bonded to the molecules beside it. */
export function addMolecule(
  state: State,
  index: number,
  { across, down }: Place,
  element: Element,
  strain: Strain,
): Molecule {
  const { x, y } = pointOf(state.lattices[index] as Lattice, { across, down });
  const molecule = newMolecule(state, element, x, y, 0);
  molecule.strain = strain;
  molecule.cell = { lattice: index, across, down };
  for (const other of state.molecules) {
    if (other.gone || other.cell?.lattice !== index || !areNeighbours(other.cell, molecule.cell)) continue;
    molecule.bonds.push(other.id);
    // A new list, since a rehearsal's copy of a molecule shares the old one.
    other.bonds = [...other.bonds, molecule.id];
  }
  state.molecules.push(molecule);
  return molecule;
}

/** Bonds a molecule to the anchors beside it. */
export function anchor({ anchors }: State, molecule: Molecule): void {
  const { cell } = molecule;
  for (const each of anchors)
    if (each.cell.lattice === cell?.lattice && areNeighbours(each.cell, cell)) molecule.bonds.push(each.id);
}

function hangLattice(state: State, plan: Board['lattices'][number], { sink, jolt }: Board): void {
  const { tuning, config } = state;
  const spots = readPicture(plan.rows);
  const hooks = spots.filter(({ kind }) => kind === 'anchor');
  const pivot = {
    across: sumOf(hooks, ({ across }) => across) / hooks.length,
    down: sumOf(hooks, ({ down }) => down) / hooks.length,
  };
  const lattice: Lattice = {
    id: state.nextId++,
    x: 0,
    y: 0,
    lastX: 0,
    lastY: 0,
    gone: false,
    angle: 0,
    lastAngle: 0,
    pivot,
    home: { x: plan.x + (pivot.across * CELL.width) / 2, y: plan.y + pivot.down * CELL.height },
    motion: plan.motion,
    sink: (sink * tuning.sink * config.pace) / 10_000 / TICKS_PER_SECOND,
    jolt: (jolt * tuning.jolt) / 100,
    owed: 0,
    isFixed: plan.isFixed,
    part: state.boss ? (plan.part ?? null) : null,
    spots,
    hungAt: state.tick,
  };
  const index = state.lattices.push(lattice) - 1;
  // Twice, so that where it was a tick ago is right too.
  poseLattice(state, lattice);
  poseLattice(state, lattice);
  for (const { across, down } of hooks) {
    const { x, y } = pointOf(lattice, { across, down });
    const cell = { lattice: index, across, down };
    state.anchors.push({ id: state.nextId++, x, y, lastX: x, lastY: y, gone: false, cell });
  }
  for (const spot of spots)
    if (spot.kind !== 'anchor') anchor(state, addMolecule(state, index, spot, spot.element, spot.kind));
}

/** Hangs a board's lattices in place of any that were there. */
export function hangLattices(state: State, board: Board): void {
  state.lattices = [];
  state.anchors = [];
  state.molecules = state.molecules.filter(({ cell }) => !cell);
  for (const plan of board.lattices) hangLattice(state, plan, board);
}

/** Forgets the bonds to what is gone. An anchor that then holds nothing is drawn up, unless a ship will grow on it again. */
export function dropBonds({ molecules, anchors, lattices }: State): void {
  const lost = new Set([...molecules, ...anchors].filter(({ gone }) => gone).map(({ id }) => id));
  for (const each of molecules)
    if (each.bonds.some((id) => lost.has(id))) each.bonds = each.bonds.filter((id) => !lost.has(id));
  for (const hook of anchors)
    if (lattices[hook.cell.lattice]?.part === null)
      hook.gone ||= !molecules.some(({ bonds, gone }) => !gone && bonds.includes(hook.id));
}
