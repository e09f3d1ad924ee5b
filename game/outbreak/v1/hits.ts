import { distance, type Point } from '../../engine/math';
import { fillBlender } from '../blender';
import { extendChain } from '../chain';
import { caughtOf, type Emit, type Hit } from '../commands';
import { markVolleyHit } from '../flight';
import { infect } from '../infection';
import { FIELD } from '../measures';
import { chargeNextShield } from '../shields';
import { isInSky } from '../sky';
import type { Atom, Drop, Molecule, Shot } from '../state';
import { bondedTo, breakApart, runAlongBonds } from './clusters';
import type { State } from './state';

/** Before the multiplier. Molecules score this times the square of how many are taken. */
const POINTS = { molecule: 10, blocker: 50, armour: 50, 'weak point': 60 } as const;
/** Hits earn charges from this multiplier up. */
const CHARGING_MULTIPLIER = 3;
const ARC_REACH = 190;

type Haul = { taken: Molecule[]; arcs: Hit['arcs']; burst: number };

function near(state: State, from: readonly Point[], reach: number, taken: readonly Molecule[]): Molecule[] {
  return state.molecules.filter(
    (each) => isInSky(each) && !taken.includes(each) && from.some((place) => distance(each, place) <= reach),
  );
}

/** All that an atom would take if it hit a molecule: along its bonds, by arcs, and by a burst. */
export function haulOf(state: State, atom: Atom, hit: Molecule, isBanked: boolean): Haul {
  const { tuning } = state;
  const taken = runAlongBonds(state, hit, atom.isWild);
  const others = new Set(
    taken.flatMap((each) => bondedTo(state, each)).filter((each) => !taken.includes(each)),
  );
  const burst = Math.max(taken.length >= 3 ? tuning.clusterBurst : 0, atom.isWild ? tuning.wildBurst : 0);
  taken.push(...[...others].slice(0, tuning.catalyses));

  const arcs: Haul['arcs'] = [];
  const jumps = (atom.shields.includes('zeta') ? tuning.arcs : 0) + (isBanked ? tuning.bankArcs : 0);
  for (let from = hit; arcs.length < jumps;) {
    const [to] = near(state, [from], ARC_REACH, taken).sort((a, b) => distance(a, from) - distance(b, from));
    if (!to) break;
    arcs.push([
      { x: from.x, y: from.y },
      { x: to.x, y: to.y },
    ]);
    taken.push(to);
    from = to;
  }
  if (burst > 0) taken.push(...near(state, [hit], burst, taken));
  return { taken, arcs, burst };
}

function rewardChain(state: State, emit: Emit): void {
  const { tuning, multiplier } = state;
  extendChain(state, tuning.chainStep);
  if (multiplier === tuning.maxMultiplier && tuning.healingHits > 0 && state.chain % tuning.healingHits === 0)
    infect(state, -1);
  if (multiplier < CHARGING_MULTIPLIER || ++state.chargeProgress < tuning.chargeHits) return;
  state.chargeProgress = 0;
  chargeNextShield(state, emit);
}

/** Scores a hit, takes its molecules, and extends the chain. */
export function scoreHit(
  state: State,
  shot: Shot,
  target: keyof typeof POINTS,
  { x, y }: Point,
  emit: Emit,
  { taken, arcs, burst }: Haul = { taken: [], arcs: [], burst: 0 },
): void {
  const { tuning, tally, multiplier } = state;
  const isBanked = shot.banks > 0;
  const size = taken.length + (taken.length > 1 ? tuning.clusterBonus : 0);
  const base = POINTS.molecule * size * size + (target === 'molecule' ? 0 : POINTS[target]);
  const percent =
    100 +
    (y < FIELD.height / 3 ? tuning.highBonus : 0) +
    (shot.atom?.shields.length ? tuning.shieldBonus : 0);
  const factor = (isBanked ? tuning.bankFactor : 1) * (shot.atom ? 1 : tuning.strikeFactor);
  const points = Math.floor((base * multiplier * factor * percent) / 100);

  for (const molecule of taken) molecule.gone = true;
  breakApart(state, taken);
  markVolleyHit(state, shot);
  state.score += points;
  tally.molecules += taken.length;
  tally.bankedHits += Number(isBanked);
  tally.largestCatch = Math.max(tally.largestCatch, taken.length);
  emit({
    type: 'hit',
    target,
    x,
    y,
    volley: shot.volley,
    caught: taken.map(caughtOf),
    fallen: [],
    cracked: [],
    arcs,
    bursts: burst > 0 ? [{ x, y, radius: burst }] : [],
    points,
    multiplier,
    isBanked,
    isLast: false,
  });
  // A wild atom's catches do not count, or one large cluster would pay for the next.
  if (!shot.atom?.isWild) fillBlender(state, taken.length, emit);
  rewardChain(state, emit);
}

export function destroyBlocker(state: State, shot: Shot, blocker: Drop, emit: Emit): void {
  const burst = state.tuning.blockerBurst;
  blocker.gone = true;
  state.tally.blockers++;
  scoreHit(state, shot, 'blocker', blocker, emit, {
    taken: near(state, [blocker], burst, []),
    arcs: [],
    burst,
  });
}
