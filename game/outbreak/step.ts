import { sweep } from '../engine/lists';
import { clamp } from '../engine/math';
import { keepAtomsUseful, switchAtoms } from './atoms';
import { receiveAttack, runAttacks } from './attacks';
import { blend } from './blender';
import { explodeBlockers } from './blockers';
import { runBoss } from './boss/fight';
import type { Command, Emit, Objection } from './commands';
import { fire, moveShooter } from './gun';
import { landMolecules } from './infection';
import { catchPowerups, togglePowerup } from './powerups';
import { advanceRun, isHeld, pick } from './run';
import { applyShield } from './shields';
import { moveShots } from './shots';
import { enterDue, moveDrops } from './sky';
import type { State } from './state';

function carryOut(state: State, command: Command, emit: Emit): Objection {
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

function obey(state: State, commands: readonly Command[], emit: Emit): void {
  for (const command of commands) {
    const reason = state.ending ? undefined : carryOut(state, command, emit);
    if (reason) emit({ type: 'refused', command, reason });
  }
}

function play(state: State, emit: Emit): void {
  enterDue(state, emit);
  moveShooter(state);
  moveDrops(state);
  moveShots(state, emit);
  runBoss(state, emit);
  catchPowerups(state, emit);
  explodeBlockers(state, emit);
  landMolecules(state, emit);
  sweep(state.molecules);
  sweep(state.blockers);
  sweep(state.powerups);
  sweep(state.shots);
  keepAtomsUseful(state, emit);
  runAttacks(state);
}

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  if (state.ending) return;
  obey(state, commands, emit);
  if (isHeld(state)) state.shooter.lastX = state.shooter.x;
  else play(state, emit);
  state.tick++;
  advanceRun(state, emit);
}
