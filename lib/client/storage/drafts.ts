import { v4 as uuid } from 'uuid';
import type { Design } from '@/lib/formats/documents';
import { announceChange } from './changes';
import { DRAFTS } from './collections';
import { askToKeepStorage, transact } from './database';
import { freeName, listDocuments, markChanged, UNSENT } from './documents';
import { currentOwner } from './owner';
import type { StoredDraft } from './schema';

/** Edits come in bursts, and only the last of a burst need go up. */
const UPLOAD_DELAY_MS = 1500;
let uploadTimer: ReturnType<typeof setTimeout> | undefined;

/** Newest first. */
export async function listDrafts(): Promise<StoredDraft[]> {
  return (await listDocuments(DRAFTS)).sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Replaces the draft that was last seen as `last`. Without one, or if that has been changed or deleted elsewhere, it makes
 * a new draft, so nothing is overwritten. A draft stays with its owner, even if another tab has signed them out.
 */
export async function writeDraft(name: string, design: Design, last?: StoredDraft): Promise<StoredDraft> {
  const draft = await transact(async (change) => {
    const stored = last && (await change.objectStore('drafts').get(last.id));
    const owner = stored?.owner || last?.owner || (await currentOwner(change));
    const place = { id: uuid(), owner, game: design.game };
    const facts =
      stored && stored.stamp === last.stamp
        ? { ...stored, ...(await markChanged(change, DRAFTS, stored)) }
        : { ...UNSENT, id: place.id, owner, name: await freeName(change, DRAFTS, place, name) };
    const written = { ...facts, design, stamp: uuid(), savedAt: Date.now() };
    await change.objectStore('drafts').put(written);
    return written;
  });
  announceChange();
  clearTimeout(uploadTimer);
  uploadTimer = setTimeout(announceChange, UPLOAD_DELAY_MS, { upload: true });
  if (draft.id !== last?.id) askToKeepStorage();
  return draft;
}
