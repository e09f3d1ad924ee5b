// Ships that wear lattices: their phases, and what beating one pays.
import { shuffled } from '../../engine/random';
import { hangBoard } from '../board';
import type { Emit } from '../commands';
import { regrow } from '../lattice/growth';
import { readPicture } from '../lattice/picture';
import { SHIP_IDS } from '../level';
import type { State } from '../state';
import { hasElement } from '../strains';
import { attack } from './attacks';
import { beatBoss, beginPhase, isLastPhase, isPhaseOver, leak, secondsToSpare, summonBoss } from './fight';
import type { Attack, ShipPhase } from './ships';

/** For beating it, times its act; and for each second left before it leaks. */
const POINTS = { beaten: 5000, second: 200 } as const;

const phase = (
  weakPoints: number[],
  hits: number,
  speed: number,
  attackGap: number,
  ...attacks: Attack[]
): ShipPhase => ({ weakPoints, hits, armoured: 0, speed, attacks, attackGap });

/** By ship. Each sweeps less far than it could, which keeps its armour in the field. */
const PLANS = [
  { sweep: 0.5, depth: 10, phases: [phase([3, 4], 2, 1, 8), phase([5], 3, 1.3, 6, 'mine')] },
  {
    sweep: 0.8,
    depth: 90,
    phases: [
      phase([1, 3, 5], 1, 0.4, 7, 'beam'),
      phase([2, 4, 6], 1, -0.5, 6, 'beam', 'mine'),
      phase([0], 3, 0.6, 5, 'beam'),
    ],
  },
  {
    sweep: 0.8,
    depth: 0,
    phases: [
      phase([6, 7, 8], 1, 0.7, 9, 'mineRow'),
      phase([2, 3, 4, 5], 1, 0.8, 5, 'beam', 'mine'),
      { ...phase([0], 4, 0.9, 4.5, 'beam', 'mineRow', 'beam'), shifts: true },
    ],
  },
] as const;

/** Its weak points take the elements of its first armour in turn. */
export function summonShip(state: State, id: (typeof SHIP_IDS)[number]): void {
  const ship = SHIP_IDS.indexOf(id);
  const worn = (state.boards[0]?.lattices ?? [])
    .flatMap(({ rows }) => readPicture(rows))
    .flatMap(({ kind, element }) => (kind !== 'anchor' && hasElement({ strain: kind }) ? element : []));
  const elements = shuffled(state.waveRandom, [...new Set(worn)]);
  state.boss = summonBoss(state, { ship, elements, ...(PLANS[ship] ?? PLANS[0]) });
}

export function runShip(state: State, emit: Emit): void {
  const { boss } = state;
  if (!boss) return;
  if (isPhaseOver(boss) && isLastPhase(boss)) {
    const points = (boss.ship + 1) * (POINTS.beaten + POINTS.second * secondsToSpare(state));
    return beatBoss(state, boss, points, emit);
  }
  if (isPhaseOver(boss)) {
    beginPhase(state, boss, boss.phase + 1);
    hangBoard(state, boss.phase);
    emit({ type: 'phaseBegan', phase: boss.phase });
  }
  regrow(state, emit);
  leak(state, emit);
  attack(state, boss, emit);
}
