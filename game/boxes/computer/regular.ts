import { buy, objectionToBuying } from '../buying';
import type { Emit } from '../commands';
import { jump } from '../cursors';
import type { Player, State } from '../state';
import { pickRally, pickSquad, spotAtHome } from './plans';

/** Crowded or blocked spots that it gives up on before it keeps the rest of its money. */
const PATIENCE = 4;

/** Spends all that it has at its cursor, and then heads for the next rally. */
export function spendAll(state: State, player: Player, emit: Emit): void {
  const { random } = state;
  const squad = pickSquad(random);
  for (let failures = 0; failures < PATIENCE && !objectionToBuying(state, player, 'regular');) {
    const kind = objectionToBuying(state, player, squad) ? 'regular' : squad;
    if (!buy(state, player, kind, emit)) continue;
    failures++;
    jump(player.cursor, spotAtHome(random, player.seat));
  }
  player.rally = pickRally(state, random, player.seat);
}
