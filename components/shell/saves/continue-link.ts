import type { GameDefinition } from '@/game/engine/definition';
import type { StoredSave } from '@/lib/client/storage/schema';
import { listRuns } from '@/lib/client/storage/run-list';
import { listSaves } from '@/lib/client/storage/saves';
import { toQuery, withQuery } from '@/lib/formats/config-link';
import { setupOfSave } from '@/lib/formats/setup';

export function continueLink(game: GameDefinition, { id, outline }: StoredSave): string {
  return withQuery(`/play/${game.id}`, { ...toQuery(game, setupOfSave(game, outline)), save: id });
}

/** The newest autosave, or a named save, perhaps another device's, after which no game has been finished. */
export async function saveToContinue({ id }: GameDefinition): Promise<StoredSave | null> {
  const [runs, all] = await Promise.all([listRuns(), listSaves()]);
  const lastEnd = runs.find(({ game }) => game === id)?.finishedAt ?? 0;
  const saves = all.filter(({ outline, isFinished }) => outline.game === id && !isFinished);
  const newest = saves.find((save) => save.automatic || save.savedAt > lastEnd);
  return saves.find((save) => save.savedAs && save.savedAs.stamp === newest?.stamp) ?? newest ?? null;
}

/** An autosave goes by how its game was set up. */
export function nameOfSave(game: GameDefinition, { automatic, name, outline }: StoredSave): string {
  return automatic ? setupOfSave(game, outline).name : name;
}
