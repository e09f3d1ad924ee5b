import { dequal } from 'dequal/lite';
import { v4 as uuid } from 'uuid';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { leadsTo, type Recording } from '@/game/engine/recording';
import { announceChange } from './changes';
import { documentsOf, SAVES } from './collections';
import { askToKeepStorage, transact } from './database';
import { freeName, listDocuments, markChanged, namedBeside, UNSENT } from './documents';
import { currentOwner } from './owner';
import { dropSave, putSave, withRecording } from './records';
import type { Change, StoredSave, Version, WholeSave } from './schema';

/** A game that has been played for less than this is only a try. */
const TRY_TICKS = 60 * TICKS_PER_SECOND;
/** Of one set of rules, beside the newest. */
const KEPT_TRIES = 3;

interface SaveContent extends Pick<WholeSave, 'name' | 'recording' | 'savedAs' | 'isFinished'> {
  /** Who started the game. Without one, or for a guest, it is whoever is signed in by now. */
  owner?: string;
}

interface Written {
  version: Version;
  /** Whether both versions are kept, because the one to replace had been changed elsewhere. */
  forked: boolean;
}

const isPlayed = ({ automatic, lengths }: StoredSave): boolean => !automatic || lengths.some(Boolean);

/** Newest first, but a game that was only opened and never played goes last. */
export function byInterest(a: StoredSave, b: StoredSave): number {
  return Number(isPlayed(b)) - Number(isPlayed(a)) || b.savedAt - a.savedAt;
}

export async function listSaves(): Promise<StoredSave[]> {
  return (await listDocuments(SAVES)).sort(byInterest);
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
export async function readSave({ id }: Version): Promise<WholeSave> {
  const save = await findSave(id);
  if (!save) throw new Error('This save has been deleted.');
  return save;
}

/** Where a version is now: it may have been renamed, or set aside in a conflict. */
export async function findVersion({ stamp }: Version): Promise<StoredSave | undefined> {
  return (await listSaves()).find((save) => save.stamp === stamp);
}

async function autosavesOf(change: Change, owner: string, { game }: Recording): Promise<StoredSave[]> {
  return (await documentsOf(change, SAVES, owner)).filter(
    ({ automatic, outline }) => automatic && outline.game === game,
  );
}

/** Makes room for a new game. Only games that were never played, and the shortest tries at the same rules, make way. */
async function dropAbandonedTries(change: Change, owner: string, recording: Recording): Promise<void> {
  const all = await autosavesOf(change, owner, recording);
  const unplayed = all.filter((save) => !isPlayed(save)).sort(byInterest);
  const tries = all
    .filter(
      (save) =>
        isPlayed(save) && save.outline.ticks < TRY_TICKS && dequal(save.outline.config, recording.config),
    )
    .filter(({ outline }) => !outline.fixedSeed || outline.seed === recording.seed)
    .sort((a, b) => b.outline.ticks - a.outline.ticks);
  for (const { id } of [...unplayed.slice(KEPT_TRIES), ...tries.slice(KEPT_TRIES)])
    await dropSave(change, id);
}

/** Drops every autosave that is a point on the way to a finished game. */
export async function dropAutosavesBefore(change: Change, owner: string, finished: Recording): Promise<void> {
  for (const save of await autosavesOf(change, owner, finished))
    if (save.outline.seed === finished.seed && leadsTo(await SAVES.read(change, save), finished))
      await dropSave(change, save.id);
}

/** Replaces the version `last`, unless another tab has. */
export async function writeAutosave(content: SaveContent, last?: Version): Promise<Written> {
  const written = await transact(async (change) => {
    const owner = content.owner || (await currentOwner(change));
    const stored = last && (await change.objectStore('saves').get(last.id));
    const replaced = stored?.stamp === last?.stamp ? stored : undefined;
    if (!replaced) await dropAbandonedTries(change, owner, content.recording);
    const version = { id: replaced?.id ?? uuid(), name: content.name, stamp: uuid() };
    const facts = { owner, automatic: true, revision: 0, pending: false, savedAt: Date.now() };
    await putSave(change, { ...content, ...version, ...facts }, replaced);
    return { version, forked: stored !== replaced };
  });
  announceChange();
  return written;
}

/**
 * Writes a game that was last saved as, or loaded from, the version `last`. It replaces the save with its name, if that is
 * `last` or an earlier point of the same game. Otherwise both are kept.
 */
export async function writeSave(content: SaveContent, last?: Version): Promise<Written> {
  const written = await transact(async (change) => {
    const place = {
      id: uuid(),
      owner: content.owner || (await currentOwner(change)),
      game: content.recording.game,
    };
    const namesakes = (await namedBeside(change, SAVES, place)).filter(({ name }) => name === content.name);
    const inTheWay = namesakes.find(({ id }) => id === last?.id) ?? namesakes[0];
    const isLast = inTheWay?.stamp === last?.stamp;
    const forked = inTheWay !== undefined && inTheWay.id === last?.id && !isLast;
    const isEarlier =
      inTheWay && !isLast && !forked && leadsTo(await SAVES.read(change, inTheWay), content.recording);
    const replaced = isLast || isEarlier ? inTheWay : undefined;
    const name = replaced ? content.name : await freeName(change, SAVES, place, content.name);
    const version = { id: replaced?.id ?? place.id, name, stamp: uuid() };
    const sync = replaced ? await markChanged(change, SAVES, replaced) : UNSENT;
    await putSave(change, { ...content, ...version, ...sync, owner: place.owner, savedAt: Date.now() });
    return { version, forked };
  });
  announceChange({ upload: true });
  askToKeepStorage();
  return written;
}
