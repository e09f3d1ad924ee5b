import { useState } from 'react';
import { warn } from '@/lib/client/notices';
import type { DocumentKind } from '@/lib/client/storage/collections';
import { deleteDocument } from '@/lib/client/storage/documents';
import type { DocumentFacts } from '@/lib/client/storage/schema';

export interface Row<Stored> {
  stored: Stored;
  /** Given once it is deleted. Its row then stays in place, to offer this. */
  undo?(): void;
  remove(): void;
}

/** A list's documents, with those that have been deleted while it was open. */
export function useDeletions<Stored extends DocumentFacts>(
  kind: DocumentKind<Stored>,
  listed: Stored[],
): Row<Stored>[] {
  const [deleted, setDeleted] = useState<Row<Stored>[]>([]);
  const remove = (stored: Stored): void => {
    const forget = (): void => setDeleted((all) => all.filter((each) => each.stored !== stored));
    const deleting = deleteDocument(kind, stored);
    deleting.catch((error: unknown) => (forget(), warn(error)));
    let undoing: Promise<void> | undefined;
    // The row comes back only once the document is stored again, so that leaving the page then loses nothing.
    const undo = (): void => {
      undoing ??= deleting
        .then((restore) => restore())
        .then(forget, (error: unknown) => ((undoing = undefined), warn(error)));
    };
    setDeleted((others) => [...others, { stored, undo, remove() {} }]);
  };
  // A change on another device beats a deletion, and brings the document back by itself.
  const gone = deleted.filter(
    ({ stored }) => !listed.some(({ id, stamp }) => id === stored.id && stamp !== stored.stamp),
  );
  const live = listed.filter(({ stamp }) => !gone.some(({ stored }) => stored.stamp === stamp));
  return [...gone, ...live.map((stored) => ({ stored, remove: () => remove(stored) }))];
}
