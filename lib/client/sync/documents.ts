import type { ListedDocument } from '@/lib/formats/documents';
import { notify } from '../notices';
import { announceChange } from '../storage/changes';
import { type DocumentKind, documentsOf, storeOf } from '../storage/collections';
import { transact } from '../storage/database';
import { setName } from '../storage/documents';
import type { Change, DocumentFacts } from '../storage/schema';
import { fetchDocument, fetchIndex, putFetched } from './fetch-document';
import { pushDocument } from './push-document';

/** A conflict takes two rounds. More are needed only while another device keeps writing. */
const MAX_ROUNDS = 4;
/** Fetched side by side, and stored in one transaction. */
const AT_ONCE = 10;

async function syncedOf(kind: DocumentKind, owner: string): Promise<DocumentFacts[]> {
  return (await transact((change) => documentsOf(change, kind, owner), 'readonly')).filter(
    ({ automatic }) => !automatic,
  );
}

async function push(kind: DocumentKind, owner: string): Promise<void> {
  for (let round = 0, hasMore = true; hasMore && round < MAX_ROUNDS; round++) {
    hasMore = false;
    // Deletions go first, since they make room.
    const pending = (await syncedOf(kind, owner)).filter((each) => each.pending);
    pending.sort((a, b) => Number(b.deleted ?? 0) - Number(a.deleted ?? 0));
    for (const { id } of pending) if (await pushDocument(kind, id)) hasMore = true;
  }
}

/** Whether the document has not been written to since it was seen. */
async function isUnchanged(
  change: Change,
  kind: DocumentKind,
  id: string,
  seen?: DocumentFacts,
): Promise<boolean> {
  const now = await storeOf(change, kind).get(id);
  return now?.stamp === seen?.stamp && now?.name === seen?.name && now?.revision === seen?.revision;
}

async function fetchAll(
  kind: DocumentKind,
  owner: string,
  listed: ListedDocument[],
  ours: Map<string, DocumentFacts>,
): Promise<void> {
  const fetched = await Promise.all(listed.map(({ id }) => fetchDocument(kind, owner, id)));
  await transact(async (change) => {
    for (const [index, each] of listed.entries()) {
      const { id, name, conflictOf = '' } = each;
      const theirs = fetched[index];
      if (!theirs || !(await isUnchanged(change, kind, id, ours.get(id)))) continue;
      await putFetched(change, kind, { id, owner }, theirs, each);
      const first = !ours.has(id) && ours.get(conflictOf);
      if (first)
        notify({
          tone: 'warning',
          text: `“${first.name}” was changed on another device too. Both are kept; that device’s is “${name}”.`,
        });
    }
  });
  announceChange();
}

/** Tells whether that left anything to send. */
async function pull(kind: DocumentKind, owner: string): Promise<boolean> {
  // Read first, so that the server's index is never older than what it is compared with.
  const ours = new Map((await syncedOf(kind, owner)).map((each) => [each.id, each]));
  const index = await fetchIndex(kind, owner);
  const newer = index.live.filter(({ id, revision }) => {
    const seen = ours.get(id);
    return !seen || (!seen.pending && seen.revision < revision);
  });
  for (let from = 0; from < newer.length; from += AT_ONCE)
    await fetchAll(kind, owner, newer.slice(from, from + AT_ONCE), ours);

  const [live, dead] = [index.live, index.deleted].map(
    (list) => new Map(list.map(({ id, revision }) => [id, revision])),
  );
  let hasLost = false;
  for (const [id, seen] of ours) {
    const isDeleted = (dead?.get(id) ?? 0) > seen.revision;
    // The server has an older revision than it once confirmed, so it was restored with the database's own tools.
    const isLost = !isDeleted && (live?.get(id) ?? 0) < seen.revision;
    if (seen.pending || !(isDeleted || isLost)) continue;
    hasLost ||= isLost;
    await transact(async (change) => {
      if (!(await isUnchanged(change, kind, id, seen))) return;
      await (isDeleted ? kind.drop(change, id) : storeOf(change, kind).put({ ...seen, pending: true }));
    });
    announceChange();
  }
  return (await numberNamesakes(kind, owner)) || hasLost;
}

/** Two devices may have given the same name. Every device numbers the same one of the two. Tells whether any was. */
async function numberNamesakes(kind: DocumentKind, owner: string): Promise<boolean> {
  const count = await transact(async (change) => {
    const named = (await documentsOf(change, kind, owner)).filter(
      ({ automatic, deleted }) => !automatic && !deleted,
    );
    const keys = named.map((each) => `${kind.gameOf(each)} ${each.name}`);
    const later = named.filter((_, index) => keys.indexOf(keys[index] ?? '') < index);
    for (const each of later) await setName(change, kind, each, each.name);
    return later.length;
  });
  if (count > 0) announceChange();
  return count > 0;
}

export async function syncDocuments(kind: DocumentKind, owner: string): Promise<void> {
  await push(kind, owner);
  if (await pull(kind, owner)) await push(kind, owner);
}

/** After a restore: whatever is newer here than in the backup goes up again, as a change to what the backup has. */
export async function markLostDocuments(kind: DocumentKind, owner: string): Promise<void> {
  const { live, deleted } = await fetchIndex(kind, owner);
  const restored = new Map([...live, ...deleted].map(({ id, restoredRevision }) => [id, restoredRevision]));
  await transact(async (change) => {
    for (const each of await documentsOf(change, kind, owner)) {
      const revision = restored.get(each.id) ?? 0;
      if (each.revision > revision)
        await storeOf(change, kind).put({ ...each, revision, pending: true, base: undefined });
    }
  });
}
