import { sweep } from '../engine/lists';
import { keepAtomsUseful } from './atoms';
import { runAttacks } from './attacks';
import { ballistics } from './ballistics';
import { explodeBlockers } from './blockers';
import { crumble, enterDue, warnOfLanding } from './board';
import { runShip } from './boss/armoured';
import { moveBoss } from './boss/fight';
import type { Command, Emit } from './commands';
import { isHeld } from './course';
import { moveShots } from './flight';
import { moveShooter } from './gun';
import { landMolecules } from './infection';
import { mutate } from './lattice/growth';
import { moveLattices } from './lattice/motion';
import { obey } from './orders';
import { catchPowerups } from './powerups';
import { advance, pick } from './run';
import { moveDrops } from './sky';
import type { State } from './state';

/** The part of a tick that decides where shots go. */
export function fly(state: State, emit: Emit): void {
  moveBoss(state);
  moveLattices(state);
  moveDrops(state);
  mutate(state, emit);
  moveShots(state, emit, ballistics);
}

function play(state: State, emit: Emit): void {
  const { breaches } = state.tally;
  enterDue(state);
  moveShooter(state);
  fly(state, emit);
  runShip(state, emit);
  catchPowerups(state, emit);
  explodeBlockers(state, emit);
  landMolecules(state, emit);
  if (state.tally.breaches > breaches) crumble(state, emit);

  warnOfLanding(state, emit);
  sweep(state.molecules);
  sweep(state.anchors);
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
  advance(state, emit);
}
