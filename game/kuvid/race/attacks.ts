import { TICKS_PER_SECOND } from '../../engine/definition';
import type { Emit, Objection } from '../commands';
import { nameOf } from '../../elements/elements';
import { FIELD, SIZE } from '../measures';
import { newDrop } from '../sky';
import type { State } from '../state';
import { clamp } from '../../engine/math';
import { type Attack, DRAG_SECONDS, JAM_SECONDS } from './kinds';

const WARNING_TICKS = TICKS_PER_SECOND;
const SOLO = 'There is no rival in a solo game.';

export function sendAttack({ race }: State, attack: Attack, emit: Emit): Objection {
  if (!race) return SOLO;
  if (race.held[attack] === 0) return `No ${nameOf(attack)} yet: stand under one to catch it.`;
  race.held[attack]--;
  race.sent.push(attack);
  emit({ type: 'sent', attack });
}

export function receiveAttack({ race, tick }: State, number: number, attack: Attack, emit: Emit): Objection {
  if (!race) return SOLO;
  if (number !== race.received + 1) return 'That attack is out of turn.';
  race.received++;
  race.warnings.push({ attack, at: tick + WARNING_TICKS });
  emit({ type: 'warned', attack });
}

export function strike(state: State, emit: Emit): void {
  const { race, tick, shooter, unit } = state;
  while (race?.warnings[0] && race.warnings[0].at <= tick) {
    const { attack } = race.warnings[0];
    race.warnings.shift();
    if (attack === 'jam') race.jammedUntil = tick + JAM_SECONDS * TICKS_PER_SECOND;
    if (attack === 'drag') race.draggedUntil = tick + DRAG_SECONDS * TICKS_PER_SECOND;
    if (attack === 'meteor') {
      const margin = (SIZE.drop * unit) / 2;
      // Sigma, since it alone falls straight.
      state.blockers.push(newDrop(state, 'blocker', 'sigma', clamp(shooter.x, margin, FIELD.width - margin)));
    }
    emit({ type: 'struck', attack });
  }
}
