import { ELEMENTS } from '../../elements/elements';
import { matches } from '../atoms';
import type { Emit } from '../commands';
import { scoreHit } from '../hits';
import type { Part, Shot, State } from '../state';
import { phaseOf } from './ships';

/** Tells whether a shot has any effect on a part: a powerup on armour, or the right atom on a bare weak point. */
export function strikePart(state: State, shot: Shot, part: Part, emit: Emit): boolean {
  const { boss, tuning } = state;
  const { atom } = shot;
  if (!boss || part.hits === 0) return false;
  if (!atom && part.armour > 0) {
    part.armour--;
    scoreHit(state, shot, 'armour', part, emit);
    return true;
  }
  if (!atom || part.armour > 0 || !matches(atom, boss.element)) return false;
  part.isWrecked = --part.hits === 0;
  scoreHit(state, shot, 'weak point', part, emit);
  if (part.isWrecked) emit({ type: 'partWrecked', x: part.x, y: part.y });
  if (phaseOf(boss).shifts && tuning.elements > 1)
    boss.element = ELEMENTS[(ELEMENTS.indexOf(boss.element) + 1) % ELEMENTS.length] ?? 'alpha';
  return true;
}
