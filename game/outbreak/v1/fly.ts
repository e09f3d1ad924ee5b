import { moveBoss } from '../boss/fight';
import type { Emit } from '../commands';
import { moveShots } from '../flight';
import { moveDrops } from '../sky';
import { ballistics } from './ballistics';
import type { State } from './state';

/** The part of a tick that decides where shots go. */
export function fly(state: State, emit: Emit): void {
  moveDrops(state);
  moveShots(state, emit, ballistics);
  moveBoss(state);
}
