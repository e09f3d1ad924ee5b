import { v4 as uuid } from 'uuid';
import { withSuffix } from '@/lib/formats/names';
import { announceChange } from './changes';
import { type Change, database, type SaveVersion, type StoredSave, transact } from './database';
import { currentOwner } from './owner';

/** For each game. Older ones make way. */
const KEPT_AUTOSAVES = 12;

interface SaveContent extends Pick<StoredSave, 'name' | 'recording' | 'automatic' | 'savedAs'> {
  /** Who started the game. Without one, or for a guest, it is whoever is signed in by now. */
  owner?: string;
}

/** Newest first, but a game that was only opened and never played goes last. */
function byInterest(a: StoredSave, b: StoredSave): number {
  const isPlayed = (save: StoredSave): number =>
    Number(!save.automatic || save.recording.commands.length > 0);
  return isPlayed(b) - isPlayed(a) || b.savedAt - a.savedAt;
}

export async function listSaves(): Promise<StoredSave[]> {
  const saves = await (await database()).getAllFromIndex('saves', 'owner', await currentOwner());
  return saves.filter(({ deleted }) => !deleted).sort(byInterest);
}

export async function findSave(id: string): Promise<StoredSave | undefined> {
  const save = await (await database()).get('saves', id);
  return save?.owner === (await currentOwner()) && !save.deleted ? save : undefined;
}

type Kin = Pick<StoredSave, 'id' | 'owner' | 'automatic' | 'recording'>;

/** The owner's other saves of the same game and kind. */
async function kinOf(change: Change, { id, owner, automatic, recording }: Kin): Promise<StoredSave[]> {
  const saves = await change.objectStore('saves').index('owner').getAll(owner);
  return saves
    .filter((save) => save.id !== id && !save.deleted)
    .filter((save) => save.automatic === automatic && save.recording.game === recording.game)
    .sort(byInterest);
}

/** The name, with a number if another save has it. */
export async function freeName(change: Change, save: Kin, name: string): Promise<string> {
  const taken = new Set((await kinOf(change, save)).map((each) => each.name));
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) candidate = withSuffix(name, ` (${copy})`);
  return candidate;
}

/**
 * Writes over `replaces` if that version is still the stored one. If it has changed meanwhile, both are kept
 * and `forked` says so.
 */
export async function writeSave(
  content: SaveContent,
  replaces?: SaveVersion,
): Promise<{ version: SaveVersion; forked: boolean }> {
  const { automatic } = content;
  const result = await transact(async (change) => {
    const saves = change.objectStore('saves');
    const stored = replaces && (await saves.get(replaces.id));
    const current = stored?.stamp === replaces?.stamp ? stored : undefined;
    const owner = stored?.owner || content.owner || (await currentOwner(change));
    const save = { ...content, id: current?.id ?? uuid(), owner };
    const keepsName = automatic || current?.name === content.name;
    const name = keepsName ? content.name : await freeName(change, save, content.name);
    const version = { id: save.id, name, stamp: uuid() };
    const sync = { revision: current?.revision ?? 0, unanswered: current?.unanswered, pending: !automatic };
    await saves.put({ ...save, ...version, ...sync, savedAt: Date.now() });
    if (automatic && !current) {
      for (const old of (await kinOf(change, save)).slice(KEPT_AUTOSAVES - 1)) await saves.delete(old.id);
    }
    return { version, forked: stored !== current && !stored?.deleted };
  });
  announceChange({ upload: !automatic });
  return result;
}

/** Leaves the save alone if it has changed since this version. */
export async function deleteSave({ id, stamp }: SaveVersion): Promise<void> {
  await transact(async (change) => {
    const saves = change.objectStore('saves');
    const save = await saves.get(id);
    if (save?.stamp !== stamp) return;
    const serverMayHaveIt = save.revision > 0 || save.unanswered;
    if (serverMayHaveIt)
      await saves.put({ ...save, stamp: uuid(), deleted: true, pending: true, refusal: undefined });
    else await saves.delete(id);
  });
  announceChange({ upload: true });
}
