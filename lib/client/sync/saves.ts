import type { SaveIndex } from '@/lib/formats/api';
import { api } from '../api';
import { announceChange } from '../storage/changes';
import { database, type StoredSave, transact } from '../storage/database';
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

/** Puts `next` in the place of `seen`, unless that has been written to meanwhile. */
async function replace(
  id: string,
  seen: StoredSave | undefined,
  next: StoredSave | undefined,
): Promise<void> {
  await transact(async (change) => {
    const saves = change.objectStore('saves');
    const now = await saves.get(id);
    if (now?.stamp !== seen?.stamp || now?.name !== seen?.name || now?.revision !== seen?.revision) return;
    await (next ? saves.put(next) : saves.delete(id));
  });
  announceChange({ upload: next?.pending });
}

export async function pullSaves(owner: string): Promise<void> {
  // Read first, so that the server's index is never older than what it is compared with.
  const ours = new Map((await savesOf(owner)).map((save) => [save.id, save]));
  const index = await api<SaveIndex>('GET', '/saves', { as: owner });

  for (const { id, revision, ...listed } of index.saves) {
    const seen = ours.get(id);
    if (seen && (seen.pending || seen.revision >= revision)) continue;
    const theirs = await fetchSave(owner, id);
    if (theirs) await replace(id, seen, arrived(seen ?? { id, owner }, theirs, listed));
  }
  for (const seen of ours.values()) {
    if (seen.pending) continue;
    const [live, dead] = [index.saves, index.deleted].map((list) => list.find(({ id }) => id === seen.id));
    if (dead && dead.revision > seen.revision) await replace(seen.id, seen, undefined);
    // The server has an older revision than it once confirmed, so it was restored from a backup.
    else if ((live?.revision ?? 0) < seen.revision) await replace(seen.id, seen, { ...seen, pending: true });
  }
}
