import { distance, type Point } from '../engine/math';
import type { Emit } from './commands';
import { hasLanded } from './falling';
import { FIELD, SIZE } from './measures';
import { touchesShooter } from './shooter';
import type { Body, Drop, State } from './state';

export function isInField(body: Point, blocker: Point, unit: number): boolean {
  return distance(body, blocker) <= SIZE.blockerField * unit;
}

function destroy(body: Body, emit: Emit): void {
  body.gone = true;
  emit({ type: 'destroyed', element: body.element, x: body.x, y: body.y });
}

function isBlocked(body: Body, blocker: Drop, unit: number): boolean {
  return body.element === blocker.element && !body.gone && !blocker.gone && isInField(body, blocker, unit);
}

/** A field destroys the atoms and molecules of its element, and is destroyed by its powerup. */
export function applyFields({ blockers, shots, molecules, unit }: State, emit: Emit): void {
  for (const blocker of blockers) {
    for (const shot of shots) {
      if (!isBlocked(shot, blocker, unit)) continue;
      if (shot.atom) {
        destroy(shot, emit);
      } else {
        shot.gone = blocker.gone = true;
        emit({ type: 'neutralised', element: blocker.element, x: blocker.x, y: blocker.y });
      }
    }
    for (const molecule of molecules) if (isBlocked(molecule, blocker, unit)) destroy(molecule, emit);
  }
}

/** The health that a blast costs a shooter whose centre is this far from it. */
export function blastDamage(gap: number, unit: number): number {
  return gap > SIZE.blast * unit ? 0 : FIELD.width / Math.max(gap, SIZE.nearestBlast * unit);
}

export function explode(state: State, emit: Emit): void {
  const { shooter, unit } = state;
  for (const blocker of state.blockers) {
    if (blocker.gone || !(hasLanded(blocker, unit) || touchesShooter(state, blocker))) continue;
    blocker.gone = true;
    for (const body of [...state.molecules, ...state.shots.filter((shot) => shot.atom)]) {
      if (!body.gone && distance(body, blocker) <= SIZE.blast * unit) destroy(body, emit);
    }
    const damage = blastDamage(distance(shooter, blocker), unit);
    shooter.health = Math.max(0, shooter.health - damage);
    emit({ type: 'exploded', damage, x: blocker.x, y: blocker.y });
  }
}
