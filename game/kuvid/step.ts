import { sweep } from '../engine/lists';
import { convert } from './blender';
import { applyFields, explode } from './blockers';
import { collect } from './collecting';
import type { Command, Emit, Objection } from './commands';
import { endingOf } from './ending';
import { loseLanded, moveDrops } from './falling';
import { catchPowerups, loadPowerup } from './powerups';
import { receiveAttack, sendAttack, strike } from './race/attacks';
import { runCrates } from './race/crates';
import { applyShield } from './shields';
import { moveShooter, turn } from './shooter';
import { fire, moveShots } from './shots';
import { dropNext } from './sky';
import type { State } from './state';
import { switchAtom } from './switching';

function carryOut(state: State, command: Command, emit: Emit): Objection {
  switch (command.type) {
    case 'move':
      state.shooter.direction = command.direction;
      return;
    case 'turn':
      return turn(state, command.steps);
    case 'fire':
      return fire(state, emit);
    case 'switch':
      return switchAtom(state, emit);
    case 'convert':
      return convert(state, command.from, command.to, emit);
    case 'load':
      return loadPowerup(state, command.element, emit);
    case 'shield':
      return applyShield(state, command.shield, emit);
    case 'send':
      return sendAttack(state, command.attack, emit);
    case 'incoming':
      return receiveAttack(state, command.number, command.attack, emit);
  }
}

function obey(state: State, commands: readonly Command[], emit: Emit): void {
  for (const command of commands) {
    const reason = carryOut(state, command, emit);
    if (reason) emit({ type: 'refused', command, reason });
  }
}

function sweepField({ molecules, blockers, powerups, shots }: State): void {
  sweep(molecules);
  sweep(blockers);
  sweep(powerups);
  sweep(shots);
}

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  if (state.ending) return;
  strike(state, emit);
  obey(state, commands, emit);
  dropNext(state, emit);
  moveShooter(state);
  state.tick++;
  moveDrops(state);
  moveShots(state, emit);
  applyFields(state, emit);
  collect(state, emit);
  catchPowerups(state, emit);
  runCrates(state, emit);
  explode(state, emit);
  loseLanded(state);
  sweepField(state);
  state.ending = endingOf(state);
}
