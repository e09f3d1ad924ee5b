import { TICKS_PER_SECOND } from '../../engine/definition';
import { sumOf } from '../../engine/math';
import { ELEMENTS } from '../../elements/elements';
import type { Emit } from '../commands';
import { payBonus } from '../course';
import { infect } from '../infection';
import { seconds } from '../measures';
import type { Boss, Part, State } from '../state';
import { phaseOf, shipOf, type ShipPhase } from './ships';

/** It comes down from above the field for this long. */
export const ENTRY_TICKS = seconds(2);
const ENTRY_HEIGHT = 480;
/** After this its virus seeps down: 1 infection a second. */
export const ENRAGE_TICKS = seconds(75);

export function beginPhase(state: State, boss: Boss, phase: number): void {
  boss.phase = phase;
  const { weakPoints, hits, armoured, attackGap } = phaseOf(boss);
  boss.element = boss.elements[phase % boss.elements.length] ?? 'alpha';
  boss.attackAt = state.tick + seconds(attackGap / 2);
  for (const [order, index] of weakPoints.entries())
    Object.assign(boss.parts[index] as Part, { hits, armour: order < armoured ? 1 : 0 });
}

function placeParts({ tick, phaseAt }: State, boss: Boss): void {
  const toGo = Math.max(0, 1 - (tick - phaseAt) / ENTRY_TICKS);
  for (const [index, part] of boss.parts.entries()) {
    const { x, y } = shipOf(boss).place(index, boss.clock, boss.sweep);
    part.lastX = part.x;
    part.lastY = part.y;
    part.x = x;
    part.y = y + boss.depth - ENTRY_HEIGHT * toGo * toGo;
  }
}

export function summonBoss<Phase extends ShipPhase>(
  state: State,
  plan: Pick<Boss<Phase>, 'ship' | 'phases' | 'elements' | 'sweep' | 'depth'>,
): Boss<Phase> {
  const parts = shipOf(plan).radii.map((radius): Part => ({
    id: state.nextId++,
    x: 0,
    y: 0,
    lastX: 0,
    lastY: 0,
    gone: false,
    radius,
    hits: 0,
    armour: 0,
    isWrecked: false,
  }));
  const boss: Boss<Phase> = {
    ...plan,
    phase: 0,
    element: 'alpha',
    parts,
    clock: 0,
    attackAt: 0,
    attacks: 0,
    beam: null,
  };
  beginPhase(state, boss, 0);
  // Twice, so that where it was a tick ago is right too.
  placeParts(state, boss);
  placeParts(state, boss);
  return boss;
}

export function moveBoss(state: State): void {
  const { boss } = state;
  if (!boss) return;
  boss.clock += phaseOf(boss).speed;
  placeParts(state, boss);
}

/** The hits that it has yet to take, in this phase and those to come, and at the start. */
export function healthOf(boss: Boss): { left: number; full: number } {
  const hitsIn = (phases: readonly ShipPhase[]): number =>
    sumOf(phases, ({ weakPoints, hits }) => weakPoints.length * hits);
  return {
    left: sumOf(boss.parts, ({ hits }) => hits) + hitsIn(boss.phases.slice(boss.phase + 1)),
    full: hitsIn(boss.phases),
  };
}

export const isPhaseOver = ({ parts }: Boss): boolean => parts.every(({ hits }) => hits === 0);
export const isLastPhase = ({ phase, phases }: Boss): boolean => phase === phases.length - 1;

/** The ticks since it began to leak, or less than 0 before. */
export const overtimeOf = ({ tick, phaseAt }: State): number => tick - phaseAt - ENRAGE_TICKS;
export const secondsToSpare = (state: State): number =>
  Math.max(0, Math.floor(-overtimeOf(state) / TICKS_PER_SECOND));

export function leak(state: State, emit: Emit): void {
  const overtime = overtimeOf(state);
  if (overtime === 0) emit({ type: 'bossEnraged' });
  if (overtime > 0 && overtime % TICKS_PER_SECOND === 0) infect(state, 1);
}

/** Call it after a hit on a weak point. */
export function reactToHit({ tuning }: State, boss: Boss, part: Part, emit: Emit): void {
  if (part.isWrecked) emit({ type: 'partWrecked', x: part.x, y: part.y });
  if (phaseOf(boss).shifts && tuning.elements > 1)
    boss.element = ELEMENTS[(ELEMENTS.indexOf(boss.element) + 1) % ELEMENTS.length] ?? 'alpha';
}

export function beatBoss(state: State, boss: Boss, points: number, emit: Emit): void {
  payBonus(state, points);
  state.tally.bosses++;
  state.boss = null;
  for (const body of [...state.molecules, ...state.blockers]) body.gone = true;
  emit({ type: 'bossBeaten', points, boss });
}
