import { capture } from './bases';
import type { Emit } from './commands';
import { type Kind, PREY, TRAITS } from './kinds';
import type { SeatIndex } from './measures';
import type { Box, State, Target } from './state';

export function isBox(target: Target): target is Box {
  return 'kind' in target;
}

function kill({ players }: State, box: Box, by: SeatIndex, emit: Emit): void {
  const { seat, kind, x, y } = box;
  box.gone = true;
  players[seat].counts[kind]--;
  players[seat].deaths++;
  players[by].kills++;
  players[by].killValue += TRAITS[kind].killValue;
  emit({ type: 'killed', seat, kind, by, x, y });
}

/** Less the target's armour. It is then greater against its prey, and less the other way round. */
function damageOf({ rules }: State, kind: Kind, target: Target): number {
  if (!isBox(target)) return TRAITS[kind].damage;
  const damage = TRAITS[kind].damage - TRAITS[target.kind].armour;
  if (PREY[kind] === target.kind) return damage * rules.preyFactor;
  return PREY[target.kind] === kind ? damage / rules.preyFactor : damage;
}

/** The last hit on a box is a kill, and on a base a capture. */
export function hurt(state: State, target: Target, kind: Kind, by: SeatIndex, emit: Emit): void {
  target.health -= damageOf(state, kind, target);
  target.hitAt = state.beat;
  if (target.health > 0) return;
  if (isBox(target)) kill(state, target, by, emit);
  else capture(target, by, emit);
}
