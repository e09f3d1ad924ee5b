import { TICKS_PER_SECOND } from '../../engine/definition';
import { sumOf } from '../../engine/math';
import { createRandom, nextIndex } from '../../engine/random';
import type { Element } from '../../elements/elements';
import { levelOf } from '../campaign/levels';
import type { Emit } from '../commands';
import { infect } from '../infection';
import { seconds, WAVES_IN_ACT } from '../measures';
import { enter } from '../sky';
import type { Boss, Part, State } from '../state';
import { actOf, elementsOf, LAST_WAVE, placeFormation } from '../waves';
import { attack, strikeWithBeam } from './attacks';
import { phaseOf, shipOf } from './ships';

/** It comes down from above the field for this long. */
const ENTRY_TICKS = seconds(2);
const ENTRY_HEIGHT = 480;
/** After this it drops no more molecules to score from, and its virus seeps down instead: 1 infection a second. */
export const ENRAGE_TICKS = seconds(75);
/** For beating it, times the act; and for each second left before it enrages. */
const BOSS_POINTS = { beaten: 1000, second: 100 } as const;

/** How many ships have come since the cure. Each is tougher, and drops more. */
const returnsOf = (wave: number): number => Math.max(0, (wave - LAST_WAVE) / WAVES_IN_ACT);

function elementsOfFight(state: State): Element[] {
  return elementsOf(state, createRandom(state.seed, `boss ${state.wave}`));
}

function beginPhase(state: State, boss: Boss, phase: number): void {
  boss.phase = phase;
  const { weakPoints, hits, armoured, attackGap } = phaseOf(boss);
  const elements = elementsOfFight(state);
  boss.element = elements[phase % elements.length] ?? 'alpha';
  boss.attackAt = state.tick + seconds(attackGap / 2);
  for (const [order, index] of weakPoints.entries())
    Object.assign(boss.parts[index] as Part, {
      hits: hits + boss.extraHits,
      armour: order < armoured ? 1 : 0,
    });
}

function placeParts({ tick, phaseAt }: State, boss: Boss): void {
  const toGo = Math.max(0, 1 - (tick - phaseAt) / ENTRY_TICKS);
  for (const [index, part] of boss.parts.entries()) {
    const { x, y } = shipOf(boss).place(index, boss.clock);
    part.lastX = part.x;
    part.lastY = part.y;
    part.x = x;
    part.y = y - ENTRY_HEIGHT * toGo * toGo;
  }
}

export function summonBoss(state: State): void {
  const { wave, tick } = state;
  const ship = actOf(wave);
  const parts = shipOf({ ship }).radii.map((radius): Part => ({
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
  const extraHits = levelOf(state.config)?.bossHits ?? returnsOf(wave);
  const boss: Boss = {
    ship,
    phase: 0,
    element: 'alpha',
    parts,
    clock: 0,
    extraHits,
    dropAt: tick + ENTRY_TICKS,
    attackAt: 0,
    attacks: 0,
    beam: null,
  };
  state.boss = boss;
  beginPhase(state, boss, 0);
  // Twice, so that where it was a tick ago is right too.
  placeParts(state, boss);
  placeParts(state, boss);
}

/** The hits that it has yet to take, in this phase and those to come, and at the start. */
export function healthOf(boss: Boss): { left: number; full: number } {
  const totals = shipOf(boss).phases.map(
    ({ weakPoints, hits }) => weakPoints.length * (hits + boss.extraHits),
  );
  const sum = (numbers: number[]): number => sumOf(numbers, (each) => each);
  return {
    left: sumOf(boss.parts, ({ hits }) => hits) + sum(totals.slice(boss.phase + 1)),
    full: sum(totals),
  };
}

function beat(state: State, boss: Boss, emit: Emit): void {
  const secondsLeft = Math.max(
    0,
    Math.floor((ENRAGE_TICKS - (state.tick - state.phaseAt)) / TICKS_PER_SECOND),
  );
  const points = (state.wave / WAVES_IN_ACT) * (BOSS_POINTS.beaten + BOSS_POINTS.second * secondsLeft);
  state.score += points;
  state.tally.bonus += points;
  state.tally.bosses++;
  state.boss = null;
  state.toCome = [];
  for (const body of [...state.molecules, ...state.blockers]) body.gone = true;
  emit({
    type: 'bossBeaten',
    points,
    parts: boss.parts.filter((part, index) => index === 0 || !part.isWrecked).map(({ x, y }) => ({ x, y })),
  });
}

function drop(state: State, boss: Boss): void {
  const { drops, dropGap } = phaseOf(boss);
  const formation = drops[nextIndex(state.waveRandom, drops.length)] ?? 'single';
  const body = boss.parts[0] as Part;
  boss.dropAt =
    state.tick +
    seconds(
      (dropGap * 10_000) / (state.config.pace * state.tuning.density) / (1 + returnsOf(state.wave) / 2),
    );
  enter(state, {
    ...placeFormation(state, formation, elementsOfFight(state), 0, body.x),
    y: body.y + body.radius,
  });
}

export function runBoss(state: State, emit: Emit): void {
  const { boss, tick } = state;
  if (!boss) return;
  if (boss.parts.every(({ hits }) => hits === 0)) {
    if (boss.phase === shipOf(boss).phases.length - 1) return beat(state, boss, emit);
    beginPhase(state, boss, boss.phase + 1);
    emit({ type: 'phaseBegan', phase: boss.phase });
  }
  const { speed, attacks, attackGap } = phaseOf(boss);
  boss.clock += speed;
  placeParts(state, boss);

  const overtime = tick - state.phaseAt - ENRAGE_TICKS;
  if (overtime === 0) emit({ type: 'bossEnraged' });
  if (overtime > 0 && overtime % TICKS_PER_SECOND === 0) infect(state, 1);
  if (overtime < 0 && tick >= boss.dropAt) drop(state, boss);
  const kind = attacks[boss.attacks % attacks.length];
  if (kind && tick >= boss.attackAt) {
    boss.attacks++;
    boss.attackAt = tick + seconds(attackGap);
    attack(state, boss, kind, emit);
  }
  strikeWithBeam(state, boss, emit);
}
