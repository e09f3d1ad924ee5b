import type { Tagged } from '@/game/engine/definition';
import type { Input } from './input';

/** Turns what one person does into a game's commands, and holds whatever that takes: a selection, an open menu. */
export interface Controls<State = unknown, Command = Tagged> {
  readonly input: Input;
  /** Called once a tick. It only reads the state. */
  decide: (state: State) => Command[];
  /** Whether the game stands still until its player does something. No ticks are then played, or recorded. */
  isWaiting?: (state: State) => boolean;
}
