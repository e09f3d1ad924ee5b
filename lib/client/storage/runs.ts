import type { GameDefinition } from '@/game/engine/definition';
import type { Recording } from '@/game/engine/recording';
import type { Replay, RunSummary } from '@/lib/formats/api';
import { boardKey } from '@/lib/formats/runs';
import { announceChange } from './changes';
import { database, type StoredRun, transact } from './database';
import { currentOwner } from './owner';

export interface KeptRun {
  id: string;
  /** The best of the player's other runs by the same rules. */
  previousBest: number | null;
}

/** Newest first. */
export async function listRuns(): Promise<StoredRun[]> {
  const runs = await (await database()).getAllFromIndex('runs', 'owner', await currentOwner());
  return runs.sort((a, b) => b.finishedAt - a.finishedAt);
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
  const scores = others
    .filter((each) => each.id !== run.id && each.game === game.id && each.ranked === run.ranked)
    .filter((each) => boardKey(game, each) === boardKey(game, run))
    .map(({ score }) => score);
  return { id: run.id, previousBest: scores.length > 0 ? Math.max(...scores) : null };
}

/** `player` is who started the game. A guest's game goes to whoever is signed in by now. Gives their other runs. */
export async function storeRun(run: RunSummary, recording: object, player: string): Promise<StoredRun[]> {
  const known = await transact(async (change) => {
    const owner = player || (await currentOwner(change));
    const runs = await change.objectStore('runs').index('owner').getAll(owner);
    if (!runs.some(({ id }) => id === run.id))
      await change.objectStore('runs').put({ ...run, owner, pending: true });
    await change.objectStore('recordings').put(recording, run.id);
    return runs;
  });
  announceChange({ upload: true });
  return known;
}

export async function keepRun(
  game: GameDefinition,
  run: RunSummary,
  recording: Recording,
  player: string,
): Promise<KeptRun> {
  return compareRun(game, run, await storeRun(run, recording, player));
}
