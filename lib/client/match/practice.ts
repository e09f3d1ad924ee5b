import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import { startPlaythrough } from '@/game/engine/playthrough';
import { type CreateControls, Match } from './match';

/** Real play that never ends and is never stored, so that the game's `step` may arrange the state as it likes. */
export function startPractice(
  game: GameDefinition,
  createControls: CreateControls,
  changes: Partial<AnyConfig>,
): Match {
  const endless = { ...game, isOver: () => false };
  const match = new Match([startPlaythrough(endless, game.config.parse(changes), 1)], createControls);
  match.mayWait = false;
  return match;
}
