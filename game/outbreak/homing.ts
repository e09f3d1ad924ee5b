// A homing atom flies on until it is level with the best match, and then turns into it.
import { distance } from '../engine/math';
import { matches, matchesElement } from './atoms';
import { haulOf } from './haul';
import { Graph } from './lattice/graph';
import { SHOT_SPEED } from './measures';
import { isInSky } from './sky';
import type { Atom, Body, Molecule, Shot, State } from './state';

/** It turns once its mark is this near, and no further above it than this. */
const HOOK = { reach: 330, height: 30 } as const;

/** A ship's open weak points, or else the group of molecules whose hit would catch the most. */
function chooseMarks(state: State, atom: Atom): Body[] {
  const { boss } = state;
  if (boss && matchesElement(atom, boss.element)) return boss.parts.filter(({ hits }) => hits > 0);
  const graph = new Graph(state);
  const plain = { ...atom, shields: [] };
  const tried = new Set<Molecule>();
  let best = { worth: 0, marks: [] as Molecule[] };
  for (const molecule of state.molecules) {
    if (tried.has(molecule) || !isInSky(molecule) || !matches(atom, molecule)) continue;
    const { taken, cracked, fallen } = haulOf(state, graph, plain, molecule, false);
    const marks = [...taken, ...cracked].filter((each) => matches(atom, each));
    for (const each of marks) tried.add(each);
    const worth = marks.length + 2 * fallen.length;
    if (worth > best.worth) best = { worth, marks };
  }
  return best.marks;
}

export function steer(state: State, shot: Shot): void {
  const ids = (shot.marks ??= chooseMarks(state, shot.atom as Atom).map(({ id }) => id));
  let mark: Body | undefined;
  for (const each of [...state.molecules, ...(state.boss?.parts ?? [])]) {
    const isLevel = shot.y - each.y <= HOOK.height && distance(each, shot) <= HOOK.reach;
    if (
      isLevel &&
      !each.gone &&
      ids.includes(each.id) &&
      (!mark || distance(each, shot) < distance(mark, shot))
    )
      mark = each;
  }
  if (!mark) return;
  const gap = distance(mark, shot);
  // One that passes through its mark flies on.
  if (gap < SHOT_SPEED) return void (shot.marks = []);
  shot.vx = ((mark.x - shot.x) * SHOT_SPEED) / gap;
  shot.vy = ((mark.y - shot.y) * SHOT_SPEED) / gap;
}
