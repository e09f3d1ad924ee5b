import { sweep } from '../../engine/lists';
import { keepAtomsUseful } from '../atoms';
import { runAttacks } from '../attacks';
import { explodeBlockers } from '../blockers';

import type { Command, Emit } from '../commands';
import { isHeld } from '../course';
import { moveShots } from '../flight';
import { moveShooter } from '../gun';
import { landMolecules } from '../infection';
import { obey } from '../orders';
import { catchPowerups } from '../powerups';
import { moveDrops } from '../sky';
import { enterDue } from './arrivals';
import { ballistics } from './ballistics';
import { advanceRun, pick } from './run';
import { runShip } from './ships';
import type { State } from './state';

function play(state: State, emit: Emit): void {
  enterDue(state, emit);
  moveShooter(state);
  moveDrops(state);
  moveShots(state, emit, ballistics);
  runShip(state, emit);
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
  obey(state, commands, emit, pick);
  if (isHeld(state)) state.shooter.lastX = state.shooter.x;
  else play(state, emit);
  state.tick++;
  advanceRun(state, emit);
}
