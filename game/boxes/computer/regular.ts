import { buy, objectionToBuying } from '../buying';
import type { Emit } from '../commands';
import { limitOf } from '../config';
import { jump } from '../cursors';
import type { Kind } from '../kinds';
import type { Player, State } from '../state';
import { populationOf } from '../statistics';
import { spotAtHome } from './plans';

/** Crowded or blocked spots that it gives up on before it keeps the rest of its money. */
const PATIENCE = 4;

/** Spends all that it has at its cursor. It leaves half of a population limit to the others. */
export function spendAll(state: State, player: Player, squad: Kind, emit: Emit): void {
  const mayBuy = (): boolean =>
    !objectionToBuying(state, player, 'regular') &&
    2 * populationOf(player) < limitOf(state.config, 'population');
  for (let failures = 0; failures < PATIENCE && mayBuy();) {
    const kind = objectionToBuying(state, player, squad) ? 'regular' : squad;
    if (!buy(state, player, kind, emit)) continue;
    failures++;
    jump(player.cursor, spotAtHome(state.random, player.seat));
  }
}
