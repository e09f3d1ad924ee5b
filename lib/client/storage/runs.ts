import type { GameDefinition } from '@/game/engine/definition';
import type { Recording } from '@/game/engine/recording';
import type { Replay, RunSummary } from '@/lib/formats/api';
import { boardKey } from '@/lib/formats/runs';
import { announceChange } from './changes';
import { database, transact } from './database';
import { currentOwner } from './owner';
import { putRuns } from './records';
import { listRuns } from './run-list';
import { dropAutosavesBefore } from './saves';
import type { StoredRun } from './schema';

export interface KeptRun {
  id: string;
  /** The best of the player's other runs by the same rules. */
  previousBest: number | null;
}

export async function findRun(
  id: string,
): Promise<(StoredRun & Partial<Pick<Replay, 'recording'>>) | undefined> {
  const db = await database();
  const run = await db.get('runs', [await currentOwner(), id]);
  return run && { ...run, recording: await db.get('recordings', id) };
}

/** A run, beside the best of those that its player had finished by the same rules. */
export function compareRun(game: GameDefinition, run: RunSummary, others: readonly RunSummary[]): KeptRun {
  const board = boardKey(game, run);
  const best = others
    .filter((each) => each.id !== run.id && each.game === game.id && each.ranked === run.ranked)
    .sort((a, b) => b.score - a.score)
    .find((each) => boardKey(game, each) === board);
  return { id: run.id, previousBest: best?.score ?? null };
}

/** `player` is who started the game. A guest's game goes to whoever is signed in by now. */
export async function storeRun(run: RunSummary, recording: Recording, player: string): Promise<void> {
  await transact(async (change) => {
    const owner = player || (await currentOwner(change));
    if (!(await change.objectStore('runs').getKey([owner, run.id])))
      await putRuns(change, [{ ...run, owner, pending: true }]);
    await change.objectStore('recordings').put(recording, run.id);
    await dropAutosavesBefore(change, owner, recording);
  });
  announceChange({ upload: true });
}

export async function keepRun(
  game: GameDefinition,
  run: RunSummary,
  recording: Recording,
  player: string,
): Promise<KeptRun> {
  const [others] = await Promise.all([listRuns(), storeRun(run, recording, player)]);
  return compareRun(game, run, others);
}
