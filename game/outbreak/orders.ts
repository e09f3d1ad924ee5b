import { clamp } from '../engine/math';
import { switchAtoms } from './atoms';
import { receiveAttack } from './attacks';
import { blend } from './blender';
import type { Command, Emit, Objection } from './commands';
import { fire } from './gun';
import { togglePowerup } from './powerups';
import { applyShield } from './shields';
import type { State } from './state';

type Picker<Own> = (state: Own, index: number, emit: Emit) => Objection;

function carryOut<Own extends State>(state: Own, command: Command, emit: Emit, pick: Picker<Own>): Objection {
  if (command.type === 'aim')
    return void (state.shooter.aim = clamp(command.degrees, -state.tuning.aimLimit, state.tuning.aimLimit));
  if (command.type === 'move') return void (state.shooter.direction = command.direction);
  if (command.type === 'pick') return pick(state, command.index, emit);
  if (command.type === 'incoming') return receiveAttack(state, command.number, command.attack, emit);
  if (state.phase !== 'playing') return 'The gun rests between waves.';
  switch (command.type) {
    case 'fire':
      return fire(state, emit);
    case 'switch':
      return switchAtoms(state, emit);
    case 'shield':
      return applyShield(state, command.shield, emit);
    case 'load':
      return togglePowerup(state, emit);
    case 'blend':
      return blend(state, emit);
  }
}

export function obey<Own extends State>(
  state: Own,
  commands: readonly Command[],
  emit: Emit,
  pick: Picker<Own>,
): void {
  for (const command of commands) {
    const reason = state.ending ? undefined : carryOut(state, command, emit, pick);
    if (reason) emit({ type: 'refused', command, reason });
  }
}
