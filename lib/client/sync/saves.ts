import { type SaveBody, type SaveIndex, SAVES_AT_ONCE } from '@/lib/formats/api';
import { api } from '../api';
import { announceChange } from '../storage/changes';
import { type Change, database, type StoredSave, transact } from '../storage/database';
import { dropSave, putSave, withRecording } from '../storage/records';
import { arrived, fetchSave, pushSave } from './push-save';

/** A conflict takes two rounds. More are needed only while another device keeps writing. */
const MAX_ROUNDS = 4;

async function savesOf(owner: string): Promise<StoredSave[]> {
  const saves = await (await database()).getAllFromIndex('saves', 'owner', owner);
  return saves.filter(({ automatic }) => !automatic);
}

export async function pushSaves(owner: string): Promise<void> {
  for (let round = 0, hasMore = true; hasMore && round < MAX_ROUNDS; round++) {
    hasMore = false;
    // Deletions go first, since they make room.
    const pending = (await savesOf(owner)).filter((save) => save.pending);
    pending.sort((a, b) => Number(b.deleted ?? 0) - Number(a.deleted ?? 0));
    for (const { id } of pending) if (await pushSave(id)) hasMore = true;
  }
}

/** Whether the save has not been written to since it was seen. */
async function isUnchanged(change: Change, id: string, seen: StoredSave | undefined): Promise<boolean> {
  const now = await change.objectStore('saves').get(id);
  return now?.stamp === seen?.stamp && now?.name === seen?.name && now?.revision === seen?.revision;
}

/** The small ones come in one request, and are stored in one transaction. Any others follow one by one. */
async function fetchAll(
  owner: string,
  listed: SaveIndex['saves'],
  ours: Map<string, StoredSave>,
): Promise<void> {
  const keep = (saves: (SaveBody & { id: string })[]): Promise<void> =>
    transact(async (change) => {
      for (const { id, ...theirs } of saves) {
        const seen = ours.get(id);
        if (!(await isUnchanged(change, id, seen))) continue;
        const known = seen ? await withRecording(change, seen) : { id, owner };
        await putSave(
          change,
          arrived(
            known,
            theirs,
            listed.find((each) => each.id === id),
          ),
        );
      }
    });
  const ids = listed.map(({ id }) => id);
  const small = await api<{ saves: (SaveBody & { id: string })[] }>('GET', `/saves/small?ids=${ids}`, {
    as: owner,
  });
  await keep(small.saves);
  for (const id of ids.filter((each) => !small.saves.some((save) => save.id === each))) {
    const theirs = await fetchSave(owner, id);
    if (theirs) await keep([{ ...theirs, id }]);
  }
}

export async function pullSaves(owner: string): Promise<void> {
  // Read first, so that the server's index is never older than what it is compared with.
  const ours = new Map((await savesOf(owner)).map((save) => [save.id, save]));
  const index = await api<SaveIndex>('GET', '/saves', { as: owner });

  const newer = index.saves.filter(({ id, revision }) => {
    const seen = ours.get(id);
    return !seen || (!seen.pending && seen.revision < revision);
  });
  try {
    for (let from = 0; from < newer.length; from += SAVES_AT_ONCE)
      await fetchAll(owner, newer.slice(from, from + SAVES_AT_ONCE), ours);
  } finally {
    if (newer.length > 0) announceChange();
  }

  const [live, dead] = [index.saves, index.deleted].map(
    (list) => new Map(list.map(({ id, revision }) => [id, revision])),
  );
  for (const [id, seen] of ours) {
    const isDeleted = (dead?.get(id) ?? 0) > seen.revision;
    // The server has an older revision than it once confirmed, so it was restored from a backup.
    const isLost = !isDeleted && (live?.get(id) ?? 0) < seen.revision;
    if (seen.pending || !(isDeleted || isLost)) continue;
    await transact(async (change) => {
      if (!(await isUnchanged(change, id, seen))) return;
      await (isDeleted ? dropSave(change, id) : change.objectStore('saves').put({ ...seen, pending: true }));
    });
    announceChange({ upload: isLost });
  }
}
