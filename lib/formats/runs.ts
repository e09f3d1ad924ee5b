import { v5 as uuidFromName } from 'uuid';
import type { GameDefinition } from '@/game/engine/definition';
import type { Recording } from '@/game/engine/recording';
import { rulesKey } from './config-link';

const RUN_NAMESPACE = '6f1d8c0e-3020-4b7a-9c55-4b7556696421';

/** Runs with the same key are played by the same rules, and so are ranked together. */
export function boardKey(
  game: GameDefinition,
  recording: Pick<Recording, 'rulesVersion' | 'config'>,
): string {
  return `${game.id}/${recording.rulesVersion}?${rulesKey(game, recording.config)}`;
}

/** The same run has the same id, wherever it is worked out. */
export function runId(game: GameDefinition, recording: Recording): string {
  const commands = recording.commands.map(([tick, command]) => [tick, Object.entries(command).sort()]);
  return uuidFromName(JSON.stringify([boardKey(game, recording), recording.seed, commands]), RUN_NAMESPACE);
}
