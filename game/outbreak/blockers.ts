import type { Emit } from './commands';
import { infect } from './infection';
import { GROUND, RADIUS } from './measures';
import type { State } from './state';

export function explodeBlockers(state: State, emit: Emit): void {
  for (const blocker of state.blockers) {
    if (blocker.y < GROUND || blocker.gone) continue;
    blocker.gone = true;
    const harm = Math.abs(blocker.x - state.shooter.x) <= RADIUS.blast ? state.tuning.blastHarm : 0;
    state.tally.blasts += Number(harm > 0);
    infect(state, harm);
    emit({ type: 'exploded', harm, x: blocker.x, y: blocker.y });
  }
}
