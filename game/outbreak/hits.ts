// What a hit scores, and what follows from it.
import { type Point, sumOf } from '../engine/math';
import { fillBlender } from './blender';
import { isLastPhase, isPhaseOver } from './boss/fight';
import { extendChain } from './chain';
import { caughtOf, type Emit, type Hit } from './commands';
import { markVolleyHit } from './flight';
import type { Haul } from './haul';
import { infect } from './infection';
import { dropBonds } from './lattice/hang';
import { joltLattices } from './lattice/motion';
import { chargeNextShield } from './shields';
import type { Molecule, Shot, State } from './state';
import { isLive } from './strains';

/** Before the multiplier. */
export const POINTS = { molecule: 10, blocker: 50, anchor: 0, armour: 0, 'weak point': 200 } as const;
/** A good cut drops at least this many. */
export const GOOD_CUT = 3;
export const LARGE_CATCH = 12;

const countOwn = (molecules: readonly Molecule[]): number =>
  molecules.filter(({ isGrown }) => !isGrown).length;

/** A catch scores by its square, and what falls counts double. */
export function pointsFor(taken: number, fallen: number): number {
  return POINTS.molecule * (taken + fallen) * (taken + 2 * fallen);
}

/** Whether any of a board's own molecules hang that an atom could take. */
export function hasWorkLeft({ molecules }: State): boolean {
  return molecules.some((each) => each.cell !== null && !each.gone && !each.isGrown && isLive(each));
}

/** Call it with a hit's molecules gone. */
function isBoardWon(state: State, { fallen }: Haul): boolean {
  const isCaptive = ({ strain }: Molecule): boolean => strain === 'captive';
  if (state.boss) return isPhaseOver(state.boss);
  if (fallen.some(isCaptive) && !state.molecules.some((each) => isCaptive(each) && !each.gone)) return true;
  return state.lattices.length > 0 && !hasWorkLeft(state);
}

function rewardCut(state: State, count: number, emit: Emit): void {
  const { tuning } = state;
  for (const lattice of state.lattices) lattice.owed -= tuning.cutLift;
  state.frozenUntil = state.tick + tuning.cutFreeze;
  // A level's shields are its own to give, so that it stays the puzzle that it was made as.
  if (state.shotsLeft !== null) return;
  for (state.chargeProgress += count; state.chargeProgress >= tuning.chargeCost;) {
    state.chargeProgress -= tuning.chargeCost;
    chargeNextShield(state, emit);
  }
}

function rewardLargeCatch(state: State, haul: Haul): void {
  infect(state, -state.tuning.catchCure);
  if (!state.tuning.avalanches) return;
  const loose = state.molecules.filter(({ cell, gone }) => !cell && !gone);
  haul.fallen.push(...loose);
  for (const body of [...loose, ...state.blockers]) body.gone = true;
}

/** Takes a haul out of the sky. A hit that wins the board also brings down all that is left of it. */
function collect(state: State, haul: Haul): boolean {
  const { taken, fallen, cracked } = haul;
  const touchesBoard = [...taken, ...fallen].some(({ cell }) => cell);
  for (const each of [...taken, ...fallen]) each.gone = true;
  for (const each of cracked) each.strain = 'plain';
  if (taken.size + fallen.length >= LARGE_CATCH) rewardLargeCatch(state, haul);
  if ((!touchesBoard && !state.boss) || !isBoardWon(state, haul)) return false;
  const rest = state.molecules.filter(({ cell, gone }) => cell && !gone);
  fallen.push(...rest);
  for (const each of [...rest, ...state.anchors]) each.gone = true;
  return !state.boss || isLastPhase(state.boss);
}

/**
 * The last hit is paid at the top multiplier, as all fallen, and as one catch with what its shot has already taken from
 * the same lattice. What was loose pays as in the bonus. So no later shot could be worth more.
 */
function pointsForLast({ tuning }: State, shot: Shot, caught: readonly Molecule[], bonus: number): number {
  const hanging = caught.filter(({ cell }) => cell);
  const own = countOwn(hanging);
  const loose = POINTS.molecule * (countOwn(caught) - own) * tuning.bankFactor;
  const bank = shot.banks > 0 ? tuning.bankFactor : 1;
  const pay = (count: number): number =>
    ((pointsFor(0, count) + bonus) * bank + loose) * tuning.maxMultiplier;
  const before = (shot.volleyCatches ?? []).filter(({ lattice }) => lattice === hanging[0]?.cell?.lattice);
  const together = pay(own + sumOf(before, ({ count }) => count)) - sumOf(before, ({ points }) => points);
  return Math.max(pay(own), together);
}

function noteCatch({ shots }: State, shot: Shot, caught: readonly Molecule[], points: number): void {
  const lattice = caught[0]?.cell?.lattice;
  if (lattice === undefined) return;
  const count = countOwn(caught.filter(({ cell }) => cell?.lattice === lattice));
  const catches = [...(shot.volleyCatches ?? []), { lattice, count, points }];
  for (const other of shots) if (other.volley === shot.volley) other.volleyCatches = catches;
}

export function scoreHit(
  state: State,
  shot: Shot,
  target: Hit['target'],
  { x, y }: Point,
  haul: Haul,
  emit: Emit,
): void {
  const { tuning, tally } = state;
  const isLast = collect(state, haul);
  dropBonds(state);
  const { fallen, cracked, arcs, bursts } = haul;
  const taken = [...haul.taken];
  const [ownTaken, ownFallen] = [countOwn(taken), countOwn(fallen)];
  const isBanked = shot.banks > 0;
  const multiplier = isLast ? tuning.maxMultiplier : state.multiplier;
  const bonus = target === 'molecule' ? 0 : POINTS[target];
  const points = isLast
    ? pointsForLast(state, shot, [...taken, ...fallen], bonus)
    : (pointsFor(ownTaken, ownFallen) + bonus) * multiplier * (isBanked ? tuning.bankFactor : 1);
  noteCatch(state, shot, [...taken, ...fallen], points);

  state.score += points;
  tally.molecules += taken.length + fallen.length;
  tally.fallen += fallen.length;
  tally.rescues += fallen.filter(({ strain }) => strain === 'captive').length;
  tally.bankedHits += Number(isBanked);
  tally.largestCatch = Math.max(tally.largestCatch, taken.length + fallen.length);
  emit({
    type: 'hit',
    target,
    x,
    y,
    volley: shot.volley,
    caught: taken.map(caughtOf),
    fallen: fallen.map(caughtOf),
    cracked: cracked.map(caughtOf),
    arcs,
    bursts,
    points,
    multiplier,
    isBanked,
    isLast,
  });

  const isGoodCut = ownFallen >= GOOD_CUT;
  if (isGoodCut) rewardCut(state, ownFallen, emit);
  else if (target === 'molecule' && !shot.hasVolleyHit && taken.some(({ cell }) => cell)) joltLattices(state);
  // A wild atom's catches do not count, or one would pay for the next.
  if (!shot.atom?.isWild && state.shotsLeft === null) fillBlender(state, ownTaken + ownFallen, emit);
  markVolleyHit(state, shot);
  extendChain(state, Number(isGoodCut || target === 'weak point'));
}
