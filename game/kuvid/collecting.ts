import type { Point } from '../engine/math';
import type { Emit } from './commands';
import { SIZE } from './measures';
import type { State } from './state';

/** Whether an atom's disc touches a molecule's bounding box. */
export function touchesMolecule(atom: Point, molecule: Point, unit: number): boolean {
  const half = (SIZE.drop * unit) / 2;
  const radius = (SIZE.atom * unit) / 2;
  const gapX = Math.max(0, Math.abs(atom.x - molecule.x) - half);
  if (gapX > radius) return false;
  const gapY = Math.max(0, Math.abs(atom.y - molecule.y) - half);
  return gapX * gapX + gapY * gapY <= radius * radius;
}

export function collect(state: State, emit: Emit): void {
  for (const shot of state.shots) {
    const { atom, element } = shot;
    if (!atom || shot.gone) continue;
    for (const molecule of state.molecules) {
      if (molecule.element !== element || molecule.gone || !touchesMolecule(shot, molecule, state.unit))
        continue;
      shot.gone = molecule.gone = true;
      state.catches[element]++;
      state.collected += atom.efficiency;
      state.lastCatch = state.tick;
      emit({ type: 'collected', element, efficiency: atom.efficiency, x: molecule.x, y: molecule.y });
      break;
    }
  }
}
