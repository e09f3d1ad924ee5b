import { capture } from './bases';
import type { Emit } from './commands';
import { TRAITS } from './kinds';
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

/** The last hit on a box is a kill, and on a base a capture. */
export function hurt(state: State, target: Target, damage: number, by: SeatIndex, emit: Emit): void {
  target.health -= damage - (isBox(target) ? TRAITS[target.kind].armour : 0);
  target.hitAt = state.beat;
  if (target.health > 0) return;
  if (isBox(target)) kill(state, target, by, emit);
  else capture(target, by, emit);
}
