import { v4 as uuid } from 'uuid';
import { withSuffix } from '@/lib/formats/names';
import { announceChange, database, type SaveVersion, type StoredSave } from './database';

/** For each game. Older ones make way. */
export const KEPT_AUTOSAVES = 12;

export type SaveContent = Pick<StoredSave, 'name' | 'recording' | 'automatic' | 'savedAs'>;

/** Newest first, but a game that was only opened and never played goes last. */
function byInterest(a: StoredSave, b: StoredSave): number {
  const isPlayed = (save: StoredSave): number =>
    Number(!save.automatic || save.recording.commands.length > 0);
  return isPlayed(b) - isPlayed(a) || b.savedAt - a.savedAt;
}

export async function listSaves(): Promise<StoredSave[]> {
  return (await (await database()).getAll('saves')).sort(byInterest);
}

export async function findSave(id: string): Promise<StoredSave | undefined> {
  return (await database()).get('saves', id);
}

function freeName(name: string, others: StoredSave[]): string {
  let candidate = name;
  for (let copy = 2; others.some((save) => save.name === candidate); copy++)
    candidate = withSuffix(name, ` (${copy})`);
  return candidate;
}

/**
 * Writes over `replaces` if that version is still the stored one. If it has changed meanwhile, both are kept
 * and `forked` says so. A name that another save has gets a number.
 */
export async function writeSave(
  content: SaveContent,
  replaces?: SaveVersion,
): Promise<{ version: SaveVersion; forked: boolean }> {
  const { store: saves, done } = (await database()).transaction('saves', 'readwrite');
  const write = async (): Promise<{ version: SaveVersion; forked: boolean }> => {
    const stored = replaces && (await saves.get(replaces.id));
    const current = stored?.stamp === replaces?.stamp ? stored : undefined;
    const id = current?.id ?? uuid();
    const isKin = (save: StoredSave): boolean =>
      save.id !== id &&
      save.automatic === content.automatic &&
      save.recording.game === content.recording.game;
    const kin = current?.name === content.name ? [] : (await saves.getAll()).filter(isKin).sort(byInterest);
    const version = {
      id,
      name: content.automatic ? content.name : freeName(content.name, kin),
      stamp: uuid(),
    };
    await saves.put({ ...content, ...version, savedAt: Date.now() });
    if (content.automatic) for (const old of kin.slice(KEPT_AUTOSAVES - 1)) await saves.delete(old.id);
    return { version, forked: stored !== current };
  };
  const [result] = await Promise.all([write(), done]);
  announceChange();
  return result;
}

/** Leaves the save alone if another tab has changed it since this version. */
export async function deleteSave({ id, stamp }: SaveVersion): Promise<void> {
  const { store: saves, done } = (await database()).transaction('saves', 'readwrite');
  if ((await saves.get(id))?.stamp === stamp) await saves.delete(id);
  await done;
  announceChange();
}
