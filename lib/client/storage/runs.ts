import type { GameDefinition } from '@/game/engine/definition';
import type { Recording } from '@/game/engine/recording';
import { boardKey, runId } from '@/lib/formats/runs';
import { announceChange, database } from './database';

export interface KeptRun {
  id: string;
  /** The best of the player's other runs by the same rules. */
  previousBest: number | null;
}

export async function keepRun(game: GameDefinition, recording: Recording): Promise<KeptRun> {
  const db = await database();
  const id = runId(game, recording);
  const board = boardKey(game, recording);
  const peers = await db.getAllFromIndex('runs', 'board', board);
  if (!peers.some((run) => run.id === id))
    await db.put('runs', { id, board, recording, finishedAt: Date.now() });
  announceChange();
  const scores = peers.filter((run) => run.id !== id).map((run) => run.recording.score);
  return { id, previousBest: scores.length > 0 ? Math.max(...scores) : null };
}
