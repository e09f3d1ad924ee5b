import { v4 as uuid } from 'uuid';
import { leadsTo } from '@/game/engine/recording';
import { withSuffix } from '@/lib/formats/names';
import { announceChange } from './changes';
import {
  type Change,
  database,
  type SaveVersion,
  type StoredSave,
  transact,
  type WholeSave,
} from './database';
import { currentOwner } from './owner';
import { dropSave, putSave, withRecording } from './records';

/** For each game. Older ones make way. */
const KEPT_AUTOSAVES = 12;

interface SaveContent extends Pick<WholeSave, 'name' | 'recording' | 'automatic' | 'savedAs' | 'isFinished'> {
  /** Who started the game. Without one, or for a guest, it is whoever is signed in by now. */
  owner?: string;
}

/** Newest first, but a game that was only opened and never played goes last. */
export function byInterest(a: StoredSave, b: StoredSave): number {
  const isPlayed = (save: StoredSave): number => Number(!save.automatic || save.lengths[0] !== 0);
  return isPlayed(b) - isPlayed(a) || b.savedAt - a.savedAt;
}

export async function listSaves(): Promise<StoredSave[]> {
  const saves = await (await database()).getAllFromIndex('saves', 'owner', await currentOwner());
  return saves.filter(({ deleted }) => !deleted).sort(byInterest);
}

export function findSave(id: string): Promise<WholeSave | undefined> {
  return transact(async (change) => {
    const save = await change.objectStore('saves').get(id);
    return save?.owner === (await currentOwner(change)) && !save.deleted
      ? withRecording(change, save)
      : undefined;
  });
}

/** A listed save, with its commands. */
export async function readSave({ id }: SaveVersion): Promise<WholeSave> {
  const save = await findSave(id);
  if (!save) throw new Error('This save has been deleted.');
  return save;
}

type Kin = Pick<StoredSave, 'id' | 'owner' | 'automatic'> &
  (Pick<StoredSave, 'outline'> | Pick<WholeSave, 'recording'>);

/** The owner's other saves of the same game and kind. */
async function kinOf(change: Change, { id, owner, automatic, ...content }: Kin): Promise<StoredSave[]> {
  const { game } = 'outline' in content ? content.outline : content.recording;
  const saves = await change.objectStore('saves').index('owner').getAll(owner);
  return saves
    .filter((save) => save.id !== id && !save.deleted)
    .filter((save) => save.automatic === automatic && save.outline.game === game)
    .sort(byInterest);
}

/** The name, with a number if another save has it. */
export async function freeName(change: Change, save: Kin, name: string): Promise<string> {
  const taken = new Set((await kinOf(change, save)).map((each) => each.name));
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) candidate = withSuffix(name, ` (${copy})`);
  return candidate;
}

/** Where a version is now: it may have been renamed, or set aside in a conflict. */
export async function findVersion({ stamp }: SaveVersion): Promise<StoredSave | undefined> {
  return (await listSaves()).find((save) => save.stamp === stamp);
}

/**
 * Writes a game that was last saved as, or loaded from, the version `last`. An autosave replaces that version. A named
 * save replaces the one with its name, if that is `last` or an earlier point of the same game. Otherwise both are
 * kept, and `forked` tells whether that is because `last` was changed elsewhere.
 */
export async function writeSave(
  content: SaveContent,
  last?: SaveVersion,
): Promise<{ version: SaveVersion; forked: boolean }> {
  const { automatic } = content;
  const result = await transact(async (change) => {
    const saves = change.objectStore('saves');
    const fresh = { ...content, id: uuid(), owner: content.owner || (await currentOwner(change)) };
    const inTheWay = automatic
      ? last && (await saves.get(last.id))
      : (await kinOf(change, fresh)).find(({ name }) => name === content.name);
    const isLast = inTheWay?.stamp === last?.stamp;
    const forked = inTheWay !== undefined && inTheWay.id === last?.id && !isLast;
    const isEarlier =
      inTheWay &&
      !isLast &&
      !forked &&
      !automatic &&
      leadsTo((await withRecording(change, inTheWay)).recording, content.recording);
    const replaced = isLast || isEarlier ? inTheWay : undefined;

    const name = automatic || replaced ? content.name : await freeName(change, fresh, content.name);
    const version = { id: replaced?.id ?? fresh.id, name, stamp: uuid() };
    const sync = { revision: replaced?.revision ?? 0, unanswered: replaced?.unanswered, pending: !automatic };
    await putSave(
      change,
      { ...fresh, ...version, ...sync, savedAt: Date.now() },
      automatic ? replaced : undefined,
    );
    if (automatic && !replaced) {
      for (const old of (await kinOf(change, fresh)).slice(KEPT_AUTOSAVES - 1))
        await dropSave(change, old.id);
    }
    return { version, forked };
  });
  announceChange({ upload: !automatic });
  if (!automatic) askToKeepStorage();
  return result;
}

/** Browsers clear a site's storage when they are short of room, and Safari after a week unused, unless they agree not to. */
function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Changes the name alone, which also settles a conflict. */
export async function renameSave({ id }: SaveVersion, wanted: string): Promise<void> {
  await transact(async (change) => {
    const save = await change.objectStore('saves').get(id);
    if (!save || save.deleted) throw new Error('This save has been deleted.');
    const name = await freeName(change, save, wanted);
    await change.objectStore('saves').put({ ...save, name, pending: true, conflict: undefined });
  });
  announceChange({ upload: true });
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
    else await dropSave(change, id);
  });
  announceChange({ upload: true });
}

/** Undoes a deletion. A named save comes back under a new id, since the server may have been told already. */
export async function restoreSave(save: WholeSave): Promise<void> {
  await transact(async (change) => {
    const unsent = { id: uuid(), revision: 0, unanswered: undefined, pending: true };
    const restored = save.automatic
      ? save
      : { ...save, ...unsent, name: await freeName(change, save, save.name) };
    await putSave(change, restored);
  });
  announceChange({ upload: !save.automatic });
}
