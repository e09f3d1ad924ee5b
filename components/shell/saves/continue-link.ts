import type { GameDefinition } from '@/game/engine/definition';
import type { StoredSave } from '@/lib/client/storage/schema';
import { listRuns } from '@/lib/client/storage/run-list';
import { listSaves } from '@/lib/client/storage/saves';
import { type Terms, toQuery, withQuery } from '@/lib/formats/config-link';
import { skyKey } from '@/lib/formats/runs';
import { setupOfSave } from '@/lib/formats/setup';

export function continueLink(game: GameDefinition, { id, outline }: StoredSave): string {
  return withQuery(`/play/${game.id}`, { ...toQuery(game, setupOfSave(game, outline)), save: id });
}

/** Of every game, newest first: autosaves, and named saves, perhaps another device's, after which their game has not been finished. */
async function listContinuable(): Promise<StoredSave[]> {
  const [runs, all] = await Promise.all([listRuns(), listSaves()]);
  const lastEnd = ({ outline }: StoredSave): number =>
    runs.find(({ game }) => game === outline.game)?.finishedAt ?? 0;
  return all
    .filter((save) => !save.isFinished && (save.automatic || save.savedAt > lastEnd(save)))
    .map((save) => all.find(({ savedAs }) => savedAs?.stamp === save.stamp) ?? save);
}

/** Without the autosaves in which nothing has been done. */
export async function listUnfinished(): Promise<StoredSave[]> {
  return (await listContinuable()).filter(({ automatic, lengths }) => !automatic || lengths.some(Boolean));
}

export async function saveToContinue({ id }: GameDefinition): Promise<StoredSave | null> {
  return (await listContinuable()).find(({ outline }) => outline.game === id) ?? null;
}

/** Of some saves, the first that is a try at this very game. */
export function tryAt(game: GameDefinition, terms: Terms, saves: StoredSave[]): StoredSave | undefined {
  const sky = skyKey(game, terms);
  return saves.find(
    ({ outline }) => outline.game === game.id && !outline.isPractice && skyKey(game, outline) === sky,
  );
}

/** An autosave goes by how its game was set up. */
export function nameOfSave(game: GameDefinition, { automatic, name, outline }: StoredSave): string {
  return automatic ? setupOfSave(game, outline).name : name;
}
