// A ship's phases, what it drops, and what beating it pays.
import { createRandom, nextIndex } from '../../engine/random';
import { attack } from '../boss/attacks';
import {
  beatBoss,
  beginPhase,
  ENTRY_TICKS,
  isLastPhase,
  isPhaseOver,
  leak,
  moveBoss,
  overtimeOf,
  secondsToSpare,
  summonBoss,
} from '../boss/fight';
import { phaseOf } from '../boss/ships';
import type { Emit } from '../commands';
import { actOf } from '../course';
import { LAST_WAVE, seconds, WAVES_IN_ACT } from '../measures';
import type { Boss, Part } from '../state';
import { enter } from './arrivals';
import { levelOf } from './levels';
import type { DroppingPhase, State } from './state';
import { elementsOf, placeFormation } from './waves';

/** By act. */
const PHASES: DroppingPhase[][] = [
  [
    {
      weakPoints: [3, 4],
      hits: 4,
      armoured: 0,
      speed: 1,
      drops: ['single', 'twins'],
      dropGap: 3.5,
      attacks: [],
      attackGap: 5,
    },
    {
      weakPoints: [5],
      hits: 6,
      armoured: 1,
      speed: 1.4,
      drops: ['triad', 'drifter'],
      dropGap: 3,
      attacks: ['mine'],
      attackGap: 5,
    },
  ],
  [
    {
      weakPoints: [1, 3, 5],
      hits: 2,
      armoured: 0,
      speed: 1,
      drops: ['triad', 'column'],
      dropGap: 3.2,
      attacks: ['beam'],
      attackGap: 6,
    },
    {
      weakPoints: [2, 4, 6],
      hits: 2,
      armoured: 2,
      speed: -1.4,
      drops: ['crown', 'twins'],
      dropGap: 2.8,
      attacks: ['beam', 'mine'],
      attackGap: 4.5,
    },
    {
      weakPoints: [0],
      hits: 6,
      armoured: 1,
      speed: 2.4,
      drops: ['flower', 'diamond'],
      dropGap: 2.8,
      attacks: ['beam'],
      attackGap: 3,
    },
  ],
  [
    {
      weakPoints: [6, 7, 8],
      hits: 2,
      armoured: 0,
      speed: 1,
      drops: ['snake', 'wings'],
      dropGap: 3.6,
      attacks: ['mineRow'],
      attackGap: 8,
    },
    {
      weakPoints: [2, 4, 3, 5],
      hits: 2,
      armoured: 1,
      speed: 1.15,
      drops: ['layers', 'triad'],
      dropGap: 3,
      attacks: ['beam', 'mine'],
      attackGap: 4,
    },
    {
      weakPoints: [0],
      hits: 6,
      armoured: 1,
      speed: 1.5,
      drops: ['hourglass', 'comet'],
      dropGap: 3,
      attacks: ['beam', 'mineRow', 'beam'],
      attackGap: 3.5,
      shifts: true,
    },
  ],
];

/** For beating it, times the act; and for each second left before it leaks. */
const POINTS = { beaten: 1000, second: 100 } as const;

/** How many ships have come since the cure. Each is tougher, and drops more. */
const returnsOf = (wave: number): number => Math.max(0, (wave - LAST_WAVE) / WAVES_IN_ACT);

export function summonShip(state: State): void {
  const ship = actOf(state.wave);
  const extraHits = levelOf(state.config)?.bossHits ?? returnsOf(state.wave);
  const phases = (PHASES[ship] ?? []).map((phase) => ({ ...phase, hits: phase.hits + extraHits }));
  const elements = elementsOf(state, createRandom(state.seed, `boss ${state.wave}`));
  state.boss = summonBoss(state, { ship, phases, elements, sweep: 1, depth: 0 });
  state.dropAt = state.tick + ENTRY_TICKS;
}

function drop(state: State, boss: Boss<DroppingPhase>): void {
  const { drops, dropGap } = phaseOf(boss);
  const formation = drops[nextIndex(state.waveRandom, drops.length)] ?? 'single';
  const body = boss.parts[0] as Part;
  state.dropAt =
    state.tick +
    seconds(
      (dropGap * 10_000) / (state.config.pace * state.tuning.density) / (1 + returnsOf(state.wave) / 2),
    );
  enter(state, { ...placeFormation(state, formation, boss.elements, 0, body.x), y: body.y + body.radius });
}

export function runShip(state: State, emit: Emit): void {
  const { boss } = state;
  if (!boss) return;
  if (isPhaseOver(boss) && isLastPhase(boss)) {
    state.arrivals = [];
    const points = POINTS.beaten + POINTS.second * secondsToSpare(state);
    return beatBoss(state, boss, (state.wave / WAVES_IN_ACT) * points, emit);
  }
  if (isPhaseOver(boss)) {
    beginPhase(state, boss, boss.phase + 1);
    emit({ type: 'phaseBegan', phase: boss.phase });
  }
  moveBoss(state);
  leak(state, emit);
  if (overtimeOf(state) < 0 && state.tick >= state.dropAt) drop(state, boss);
  attack(state, boss, emit);
}
