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

/** Less the target's armour. Except in version 1, that is then doubled against its prey, and halved the other way round. */
function damageOf({ rulesVersion }: State, kind: Kind, target: Target): number {
  if (!isBox(target)) return TRAITS[kind].damage;
  const damage = TRAITS[kind].damage - TRAITS[target.kind].armour;
  if (rulesVersion === 1) return damage;
  return PREY[kind] === target.kind ? 2 * damage : PREY[target.kind] === kind ? damage / 2 : damage;
}

/** The last hit on a box is a kill, and on a base a capture. */
export function hurt(state: State, target: Target, kind: Kind, by: SeatIndex, emit: Emit): void {
  target.health -= damageOf(state, kind, target);
  target.hitAt = state.beat;
  if (target.health > 0) return;
  if (isBox(target)) kill(state, target, by, emit);
  else capture(target, by, emit);
}
