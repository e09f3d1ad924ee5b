import { clamp, sumOf } from '../../engine/math';
import { FIELD } from '../measures';
import type { Molecule } from '../state';
import type { State } from './state';

/** How far the pieces of a broken cluster move apart. */
const SCATTER = 45;

export function bondedTo({ molecules }: State, molecule: Molecule): Molecule[] {
  return molecule.bonds.length === 0
    ? []
    : molecules.filter((other) => !other.gone && molecule.bonds.includes(other.id));
}

/** A molecule, and all that can be reached from it along bonds through molecules that `passes` accepts. */
function connected(state: State, start: Molecule, passes: (molecule: Molecule) => boolean): Molecule[] {
  const reached = new Set([start]);
  // A set's loop also visits what is added on the way.
  for (const molecule of reached)
    for (const other of bondedTo(state, molecule)) if (passes(other)) reached.add(other);
  return [...reached];
}

/** What a hit on a molecule takes along its bonds. A wild atom runs through every element. */
export function runAlongBonds(state: State, hit: Molecule, isWild: boolean): Molecule[] {
  return connected(state, hit, ({ element }) => isWild || element === hit.element);
}

/** Call it once some molecules are gone. What was bonded to them drifts away, piece by piece. */
export function breakApart(state: State, taken: readonly Molecule[]): void {
  const middleOf = (molecules: readonly Molecule[]): number =>
    sumOf(molecules, ({ x }) => x) / molecules.length;
  const loose = new Set(taken.flatMap((molecule) => bondedTo(state, molecule)));
  for (const start of loose) {
    const piece = connected(state, start, () => true);
    const room = (side: -1 | 1): number =>
      Math.max(
        0,
        Math.min(
          ...piece.map(
            ({ centre, sway }) =>
              (side < 0 ? centre : FIELD.width - centre) - Math.abs(sway) - state.tuning.moleculeRadius,
          ),
        ),
      );
    const slide = clamp(SCATTER * Math.sign(middleOf(piece) - middleOf(taken)), 0 - room(-1), room(1));
    for (const molecule of piece) {
      loose.delete(molecule);
      molecule.slide = slide;
      molecule.speed = Math.max(0.5, (molecule.speed * state.tuning.pieceSpeed) / 100);
      molecule.bonds = molecule.bonds.filter((id) => !taken.some((each) => each.id === id));
    }
  }
}
