import type { Element } from '../elements/elements';
import { FIELD, SIZE } from './measures';
import type { Drop, State } from './state';

/** The share of the field's height that a molecule or blocker falls straight. */
export const ZIG_ZAG_FROM: Record<Element, number> = { alpha: 0, beta: 0.25, gamma: 0.5, sigma: 1 };

/** Moves a drop a distance along its path, turning at the exact point where a leg ends or meets a wall. */
export function fall(drop: Drop, distance: number, unit: number): void {
  const half = (SIZE.drop * unit) / 2;
  const straight = Math.max(0, Math.min(distance, drop.zigZagFrom - drop.y));
  drop.y += straight;
  let left = distance - straight;
  while (left > 0) {
    const wall = drop.heading > 0 ? FIELD.width - half : half;
    const toWall = Math.abs(wall - drop.x) * Math.SQRT2;
    const toTurn = Math.min(unit - drop.leg, toWall);
    const run = Math.min(left, toTurn);
    drop.x = run === toWall ? wall : drop.x + drop.heading * run * Math.SQRT1_2;
    drop.y += run * Math.SQRT1_2;
    drop.leg += run;
    left -= run;
    if (run === toTurn) {
      drop.heading = drop.heading > 0 ? -1 : 1;
      drop.leg = 0;
    }
  }
}

export function hasLanded(drop: Drop, unit: number): boolean {
  return drop.y + (SIZE.drop * unit) / 2 >= FIELD.height;
}

function lower(drops: Drop[], { stride, unit }: State): void {
  for (const drop of drops) {
    drop.lastX = drop.x;
    drop.lastY = drop.y;
    fall(drop, stride, unit);
  }
}

export function moveDrops(state: State): void {
  lower(state.molecules, state);
  lower(state.blockers, state);
  lower(state.powerups, state);
}

/** Molecules and powerups that reach the ground are lost, at no cost. */
export function loseLanded({ molecules, powerups, unit }: State): void {
  for (const molecule of molecules) if (hasLanded(molecule, unit)) molecule.gone = true;
  for (const powerup of powerups) if (hasLanded(powerup, unit)) powerup.gone = true;
}
