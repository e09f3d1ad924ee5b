import { nextIndex } from '../../engine/random';
import type { Emit } from '../commands';
import { infect } from '../infection';
import { FIELD, GROUND, seconds } from '../measures';
import { dropIn } from '../sky';
import type { Boss, Part, State } from '../state';
import { type Attack, phaseOf } from './ships';

export const BEAM = { halfWidth: 70, warningTicks: seconds(1.4) } as const;
/** A row of mines covers the ground but for one of these places, which is safe. */
const ROW_PLACES = [90, FIELD.width / 2, FIELD.width - 90];

function launch(state: State, boss: Boss, kind: Attack, emit: Emit): void {
  const { x } = state.shooter;
  const { y } = boss.parts[0] as Part;
  if (kind === 'beam') {
    boss.beam = { x, at: state.tick + BEAM.warningTicks };
    return emit({ type: 'beamCharging', x, y });
  }
  const gap = kind === 'mineRow' ? nextIndex(state.waveRandom, ROW_PLACES.length) : undefined;
  for (const place of gap === undefined ? [x] : ROW_PLACES.filter((_, index) => index !== gap))
    dropIn(state, 'blocker', place);
}

function strikeWithBeam(state: State, boss: Boss, emit: Emit): void {
  const { beam } = boss;
  if (!beam || state.tick < beam.at) return;
  const harm = Math.abs(state.shooter.x - beam.x) <= BEAM.halfWidth ? state.tuning.blastHarm : 0;
  boss.beam = null;
  infect(state, harm);
  emit({ type: 'beamStruck', harm, x: beam.x, y: GROUND });
}

export function attack(state: State, boss: Boss, emit: Emit): void {
  const { attacks, attackGap } = phaseOf(boss);
  const kind = attacks[boss.attacks % attacks.length];
  if (kind && state.tick >= boss.attackAt) {
    boss.attacks++;
    boss.attackAt = state.tick + seconds(attackGap);
    launch(state, boss, kind, emit);
  }
  strikeWithBeam(state, boss, emit);
}
