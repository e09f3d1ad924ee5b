// A board from when it is hung until it is clear.
import { TICKS_PER_SECOND } from '../engine/definition';
import { createRandom, nextIndex, shuffled } from '../engine/random';
import { ELEMENTS } from '../elements/elements';
import { caughtOf, type Emit } from './commands';
import { hasWorkLeft, POINTS } from './hits';
import { Graph } from './lattice/graph';
import { dropBonds, hangLattices } from './lattice/hang';
import type { Board } from './level';
import { LINE, seconds } from './measures';
import { dropIn, ENTRY_Y, newMolecule } from './sky';
import type { Arrival, Molecule, State } from './state';
import { hasElement, type Strain } from './strains';

/** Of a loose molecule, a tick. */
const FALL_SPEED = 1.5;
/** A lattice is felt from this far above the line. */
const LOOMING_HEIGHT = 150;
/** Paid for each second under this that a board took, and for each shot that a level had left. */
const PAR_SECONDS = 60;
const PAYOUT = { second: 50, shot: 2000 } as const;

/** Makes some plain molecules of each lattice into a strain, as an upgrade asks. */
function sow(state: State, strain: Strain, count: number): void {
  const random = createRandom(state.seed, `${strain} ${state.wave}`);
  for (const index of state.lattices.keys()) {
    const plain = state.molecules.filter((each) => each.cell?.lattice === index && each.strain === 'plain');
    for (const each of count > 0 ? shuffled(random, plain).slice(0, count) : []) each.strain = strain;
  }
}

export function hangBoard(state: State, index: number): void {
  const { tuning, config, tick, phaseAt } = state;
  const board = state.boards[Math.min(index, state.boards.length - 1)] as Board;
  state.board = index;
  hangLattices(state, board);
  sow(state, 'wild', tuning.wilds);
  sow(state, 'volatile', tuning.volatiles);
  state.elements = ELEMENTS.filter((element) =>
    state.molecules.some((each) => hasElement(each) && each.element === element),
  );
  state.fallSpeed = (FALL_SPEED * tuning.fallSpeed * config.pace) / 10_000;
  state.toCome = board.drops
    .flatMap(({ kind, from, gap, x: places }) =>
      places.map((x, order): Arrival => ({ kind, x, at: tick - phaseAt + seconds(from + gap * order) })),
    )
    .sort((a, b) => a.at - b.at);
}

export function enterDue(state: State): void {
  const { toCome, tick, phaseAt, elements } = state;
  while (toCome[0] && toCome[0].at <= tick - phaseAt) {
    const { kind, x } = toCome.shift() as Arrival;
    if (kind !== 'molecule') dropIn(state, kind, x);
    else {
      const element = elements[nextIndex(state.waveRandom, elements.length)] ?? 'alpha';
      state.molecules.push(newMolecule(state, element, x, ENTRY_Y, state.fallSpeed));
    }
  }
}

/** Call it after a landing. What then hangs from nothing crumbles, for no points and no harm. */
export function crumble(state: State, emit: Emit): void {
  const fallen = new Graph(state).unheld(new Set());
  for (const each of fallen) each.gone = true;
  dropBonds(state);
  if (fallen.length > 0) emit({ type: 'crumbled', fallen: fallen.map(caughtOf) });
}

/** How near the lowest sinking molecule is to the line: 0 while it is far, and 1 as it lands. */
export function loomOf({ molecules, lattices }: State): number {
  const sinks = ({ cell }: Molecule): boolean => {
    const lattice = cell && lattices[cell.lattice];
    return Boolean(lattice && !lattice.isFixed && lattice.part === null);
  };
  let lowest = 0;
  for (const each of molecules) if (each.y > lowest && sinks(each)) lowest = each.y;
  return Math.max(0, 1 - (LINE - lowest) / LOOMING_HEIGHT);
}

export function warnOfLanding(state: State, emit: Emit): void {
  const share = state.tick % TICKS_PER_SECOND === 0 ? loomOf(state) : 0;
  if (share > 0) emit({ type: 'looming', share });
}

export const isBoardClear = (state: State): boolean => !state.boss && !hasWorkLeft(state);

/** Sweeps the sky, and gives what that is worth. All that was loose or still to come pays the most that it could have. */
export function payOut(state: State): number {
  const { tuning, toCome, blockers, molecules, shotsLeft } = state;
  const coming = (kind: Arrival['kind']): number => toCome.filter((each) => each.kind === kind).length;
  const loose = molecules.filter(({ cell, gone }) => !cell && !gone).length + coming('molecule');
  const left = POINTS.molecule * loose + POINTS.blocker * (blockers.length + coming('blocker'));
  const spare = Math.max(0, PAR_SECONDS - Math.floor((state.tick - state.phaseAt) / TICKS_PER_SECOND));
  const isLastBoard = state.board >= state.boards.length - 1;
  const thrift = shotsLeft === null ? PAYOUT.second * spare : isLastBoard ? PAYOUT.shot * shotsLeft : 0;
  Object.assign(state, { molecules: [], blockers: [], anchors: [], toCome: [] });
  return left * tuning.maxMultiplier * tuning.bankFactor + thrift;
}
