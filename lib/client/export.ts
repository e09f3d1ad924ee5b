import { CONTENT_FIELDS } from '@/lib/formats/documents';
import { api } from './api';
import { documentsOf, KINDS } from './storage/collections';
import { transact } from './storage/database';
import { syncNow } from './sync/sync';

type Lists = Record<'saves' | 'drafts' | 'runs', object[]>;

function readUnsent(owner: string): Promise<Lists> {
  return transact(async (change) => {
    const lists: Lists = { saves: [], drafts: [], runs: [] };
    for (const kind of KINDS)
      for (const each of await documentsOf(change, kind, owner)) {
        const { id, name, savedAt, automatic, pending, deleted } = each;
        if (deleted || !(pending || automatic)) continue;
        lists[kind.collection].push({
          id,
          name,
          savedAt,
          [CONTENT_FIELDS[kind.collection]]: await kind.read(change, each),
        });
      }
    for (const { id, finishedAt, pending, refusal } of await change
      .objectStore('runs')
      .index('owner')
      .getAll(owner))
      if (pending || refusal)
        lists.runs.push({ id, finishedAt, recording: await change.objectStore('recordings').get(id) });
    return lists;
  });
}

/** The server's export, with all that only this device has: autosaves, and whatever is pending or was turned down. */
export async function exportEverything(owner: string): Promise<object> {
  await syncNow();
  // Read first, so that what goes up meanwhile is in one of the two. With storage blocked, this device has nothing.
  const unsent = await readUnsent(owner).catch((): Partial<Lists> => ({}));
  const data = await api<Lists>('GET', '/account/export', { as: owner, timeoutMs: 10 * 60_000 });
  for (const [name, items] of Object.entries(unsent))
    data[name as keyof Lists].push(...items.map((item) => ({ ...item, isOnDeviceOnly: true })));
  return data;
}
