import type { Command, Emit } from './commands';
import { playComputers } from './computer/turns';
import { drawDue } from './drawing';
import { decideDuels } from './duels';
import { checkEnding } from './ending';
import { obey } from './orders';
import { HUMAN, type State } from './state';
import { moveCarriers } from './travelling';

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  state.tick++;
  for (const command of commands) obey(state, HUMAN, command, emit);
  playComputers(state, emit);
  moveCarriers(state, emit);
  decideDuels(state, emit);
  drawDue(state, emit);
  checkEnding(state, emit);
}
