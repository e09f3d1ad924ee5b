import { v5 as uuidFromName } from 'uuid';
import type { GameDefinition } from '@/game/engine/definition';
import type { Playthrough } from '@/game/engine/playthrough';
import type { Recording } from '@/game/engine/recording';
import type { RunSummary } from './api';
import { rulesKey } from './config-link';

const RUN_NAMESPACE = '6f1d8c0e-3020-4b7a-9c55-4b7556696421';

/** Runs with the same key are played by the same rules, and so are ranked together. */
export function boardKey(
  game: GameDefinition,
  recording: Pick<Recording, 'rulesVersion' | 'config'>,
): string {
  return `${game.id}/${recording.rulesVersion}?${rulesKey(game, recording.config)}`;
}

/** A UUID for some facts and a log, whatever the order of the keys in its commands. */
export function fingerprint(facts: unknown[], log: Recording['commands']): string {
  const commands = log.map(([tick, command]) => [tick, Object.entries(command).sort()]);
  return uuidFromName(JSON.stringify([...facts, commands]), RUN_NAMESPACE);
}

/** The same run has the same id, wherever it is worked out. */
export function runId(
  game: GameDefinition,
  run: Pick<Recording, 'rulesVersion' | 'config' | 'seed' | 'commands'>,
): string {
  const { config, seed, commands } = run;
  const style = game.style?.keys.map((key) => config[key]) ?? [];
  return fingerprint([boardKey(game, run), seed, ...style], commands);
}

export function summariseRun(playthrough: Playthrough, finishedAt: number): RunSummary {
  const { game, rulesVersion, config, seed, ticks, state } = playthrough;
  const outcome = { score: game.score(state), ranked: game.isRanked(state), finishedAt };
  return { id: runId(game, playthrough), game: game.id, rulesVersion, config, seed, ticks, ...outcome };
}

export const WHY_A_COPY_IS_UNRANKED =
  'Another player made exactly the same moves first, so this run is on no leaderboard.';
