import type { Command, Emit } from './commands';
import { playComputers } from './computer/turns';
import { drawDue } from './drawing';
import { decideDuels } from './duels';
import { checkEnding } from './ending';
import { obey } from './orders';
import { HUMAN, isPerson, type State } from './state';
import { moveCarriers } from './travelling';

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  state.tick++;
  for (const command of commands) {
    const { seat = HUMAN } = command;
    if (isPerson(state, seat)) obey(state, seat, command, emit);
    else emit({ type: 'refused', command, reason: 'A computer plays that seat.' });
  }
  playComputers(state, emit);
  moveCarriers(state, emit);
  decideDuels(state, emit);
  drawDue(state, emit);
  checkEnding(state, emit);
}
