import { distance, type Point } from '../../engine/math';
import { matches, matchesElement } from '../atoms';
import { reactToHit } from '../boss/fight';
import { miss } from '../chain';
import type { Emit } from '../commands';
import { type Ballistics, stop, touches } from '../flight';
import { RADIUS, SHOT_SPEED } from '../measures';
import { isInSky } from '../sky';
import type { Atom, Part, Shot } from '../state';
import { destroyBlocker, haulOf, scoreHit } from './hits';
import type { State } from './state';

/** A homing atom looks this far for a target, and each tick turns toward it by this share of its speed. */
const HOMING = { reach: 330, pull: 0.35 } as const;
/** Every shot keeps climbing at least this much a tick, so that none flies for ever. */
const LEAST_CLIMB = 2;

function targetsOf({ molecules, boss }: State, atom: Atom): Point[] {
  const weakPoints =
    boss && matchesElement(atom, boss.element)
      ? boss.parts.filter(({ hits, armour }) => hits > 0 && armour === 0)
      : [];
  return [...molecules.filter((each) => isInSky(each) && matches(atom, each)), ...weakPoints];
}

function steer(state: State, shot: Shot): void {
  const [target] = targetsOf(state, shot.atom as Atom)
    .filter((each) => each.y < shot.y && distance(each, shot) <= HOMING.reach)
    .sort((a, b) => distance(a, shot) - distance(b, shot));
  if (!target) return;
  const pull = (HOMING.pull * SHOT_SPEED) / distance(target, shot);
  const vx = shot.vx + (target.x - shot.x) * pull;
  const vy = Math.min(-LEAST_CLIMB, shot.vy + (target.y - shot.y) * pull);
  const scale = SHOT_SPEED / Math.sqrt(vx * vx + vy * vy);
  shot.vx = vx * scale;
  shot.vy = vy * scale;
}

/** Tells whether a shot has any effect on a part: a powerup on armour, or the right atom on a bare weak point. */
function strikePart(state: State, shot: Shot, part: Part, emit: Emit): boolean {
  const { boss } = state;
  const { atom } = shot;
  if (!boss || part.hits === 0) return false;
  if (!atom && part.armour > 0) {
    part.armour--;
    scoreHit(state, shot, 'armour', part, emit);
    return true;
  }
  if (!atom || part.armour > 0 || !matchesElement(atom, boss.element)) return false;
  part.isWrecked = --part.hits === 0;
  scoreHit(state, shot, 'weak point', part, emit);
  reactToHit(state, boss, part, emit);
  return true;
}

/** A powerup passes through molecules. An atom is stopped by whatever it cannot take, unless Eta lets it through. */
function collide(state: State, shot: Shot, emit: Emit): void {
  const { tuning } = state;
  const { atom } = shot;
  const radius = atom ? tuning.atomRadius : RADIUS.powerup;
  const pierces = !atom || atom.shields.includes('eta');
  for (const blocker of state.blockers) {
    if (blocker.gone || blocker.y < 0 || !touches(shot, blocker, RADIUS.blocker + radius)) continue;
    if (!pierces) return stop(shot, emit);
    if (atom) continue;
    shot.gone = true;
    return destroyBlocker(state, shot, blocker, emit);
  }
  for (const molecule of atom ? state.molecules : []) {
    if (!atom || !touches(shot, molecule, tuning.moleculeRadius + radius) || !isInSky(molecule)) continue;
    if (matches(atom, molecule)) {
      scoreHit(state, shot, 'molecule', molecule, emit, haulOf(state, atom, molecule, shot.banks > 0));
      if (!pierces) return void (shot.gone = true);
    } else if (!pierces) return stop(shot, emit);
  }
  for (const part of state.boss?.parts ?? []) {
    if (part.isWrecked || !touches(shot, part, part.radius + radius)) continue;
    if (strikePart(state, shot, part, emit)) return void (shot.gone = true);
    if (!pierces) return stop(shot, emit);
  }
}

export const ballistics: Ballistics = {
  steer,
  collide,
  settle: (state, shot, emit) => (shot.hasVolleyHit ? undefined : miss(state, emit)),
};
