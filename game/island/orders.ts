import type { Command, Emit } from './commands';
import { place, whyNotPlace } from './placing';
import { send, whyNotSend } from './sending';
import type { State } from './state';

export function whyNot(state: State, seat: number, command: Command): string | undefined {
  return command.type === 'place' ? whyNotPlace(state, seat, command) : whyNotSend(state, seat, command);
}

/** People and computers give orders by the same rules. */
export function obey(state: State, seat: number, command: Command, emit: Emit): void {
  const reason = whyNot(state, seat, command);
  if (reason) emit({ type: 'refused', command, reason });
  else if (command.type === 'place') place(state, seat, command, emit);
  else send(state, seat, command, emit);
}
