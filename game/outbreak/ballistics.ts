// What a shot does to whatever it meets.
import { matches, matchesElement } from './atoms';
import { reactToHit } from './boss/fight';
import { miss } from './chain';
import type { Emit } from './commands';
import { type Ballistics, STEPS, stop, touches } from './flight';
import { burst, emptyHaul, finishHaul, haulOf } from './haul';
import { scoreHit } from './hits';
import { steer } from './homing';
import { Graph } from './lattice/graph';
import { bond, spread } from './lattice/growth';
import { joltLattices } from './lattice/motion';
import { RADIUS, SHOT_SPEED } from './measures';
import { isInSky } from './sky';
import type { Anchor, Atom, Molecule, Shot, State } from './state';

/** A ship's part is the anchor of what it wears. */
export const isBare = ({ lattices }: State, { cell }: Anchor): boolean =>
  lattices[cell.lattice]?.part === null;

const radiusOf = ({ tuning }: State, { atom }: Shot): number => (atom ? tuning.atomRadius : RADIUS.powerup);
const pierces = ({ atom }: Shot): boolean => !atom || atom.shields.includes('eta');

function breakAnchors(state: State, anchors: readonly Anchor[]): ReturnType<typeof finishHaul> {
  for (const anchor of anchors) anchor.gone = true;
  return finishHaul(state, new Graph(state), emptyHaul());
}

function meetBlockers(state: State, shot: Shot, emit: Emit): void {
  const reach = RADIUS.blocker + radiusOf(state, shot);
  const blocker = state.blockers.find((each) => touches(shot, each, reach) && isInSky(each));
  if (!blocker) return;
  if (shot.atom) return pierces(shot) ? undefined : stop(shot, emit);
  shot.gone = blocker.gone = true;
  state.tally.blockers++;
  const haul = emptyHaul();
  burst(state, haul, blocker, state.tuning.blockerBurst);
  scoreHit(state, shot, 'blocker', blocker, finishHaul(state, new Graph(state), haul), emit);
}

/** Of the molecules that an atom touches at once, a match counts first. */
function meetMolecules(state: State, shot: Shot, atom: Atom, emit: Emit): void {
  const { tuning } = state;
  const reach = tuning.moleculeRadius + tuning.atomRadius;
  let wrong: Molecule | undefined;
  if (shot.bored !== null) shot.bored += SHOT_SPEED / STEPS;
  for (const molecule of state.molecules) {
    if (!touches(shot, molecule, reach) || !isInSky(molecule)) continue;
    if (!matches(atom, molecule)) {
      wrong ??= molecule;
      continue;
    }
    const haul = haulOf(state, new Graph(state), atom, molecule, shot.banks > 0);
    // It would otherwise crack and take the same armoured molecule as it passed through.
    shot.gone = !pierces(shot) || haul.cracked.includes(molecule);
    return scoreHit(state, shot, 'molecule', molecule, haul, emit);
  }
  if (!wrong || pierces(shot)) return;
  shot.bored ??= 0;
  if (shot.bored < tuning.bore + (shot.banks > 0 ? tuning.bankBore : 0)) return;
  const bonds = wrong.cell && !atom.isFragment && !shot.hasVolleyHit;
  if (!bonds) return stop(shot, emit);
  shot.gone = true;
  bond(state, shot, atom.element, wrong, emit);
}

function meetAnchors(state: State, shot: Shot, emit: Emit): void {
  const reach = RADIUS.anchor + radiusOf(state, shot);
  const anchor = state.anchors.find(
    (each) => touches(shot, each, reach) && isInSky(each) && isBare(state, each),
  );
  if (!anchor) return;
  if (shot.atom) return pierces(shot) ? undefined : stop(shot, emit);
  shot.gone = true;
  scoreHit(state, shot, 'anchor', anchor, breakAnchors(state, [anchor]), emit);
}

function meetShip(state: State, shot: Shot, emit: Emit): void {
  const { boss, lattices, anchors } = state;
  for (const [index, part] of boss?.parts.entries() ?? []) {
    if (!boss || part.isWrecked || !touches(shot, part, part.radius + radiusOf(state, shot))) continue;
    if (part.hits === 0 || (shot.atom && !matchesElement(shot.atom, boss.element))) {
      if (pierces(shot)) continue;
      return stop(shot, emit);
    }
    shot.gone = true;
    part.isWrecked = --part.hits === 0;
    const lost = part.isWrecked ? anchors.filter(({ cell }) => lattices[cell.lattice]?.part === index) : [];
    scoreHit(state, shot, 'weak point', part, breakAnchors(state, lost), emit);
    return reactToHit(state, boss, part, emit);
  }
}

/** A powerup passes through molecules. An atom is stopped by whatever it cannot take, unless Eta lets it through. */
function collide(state: State, shot: Shot, emit: Emit): void {
  meetBlockers(state, shot, emit);
  if (!shot.gone && shot.atom) meetMolecules(state, shot, shot.atom, emit);
  if (!shot.gone) meetAnchors(state, shot, emit);
  if (!shot.gone) meetShip(state, shot, emit);
}

function settle(state: State, shot: Shot, emit: Emit): void {
  if (!shot.hasVolleyHit) {
    miss(state, emit);
    joltLattices(state);
  }
  spread(state, emit);
}

export const ballistics: Ballistics = { steer, collide, settle };
