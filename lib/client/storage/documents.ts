// What a player does to a save or a draft as a whole.
import { v4 as uuid } from 'uuid';
import { withSuffix } from '@/lib/formats/names';
import { announceChange } from './changes';
import { type DocumentKind, documentsOf, storeOf } from './collections';
import { transact } from './database';
import { currentOwner } from './owner';
import type { Change, DocumentFacts, Version } from './schema';

/** The facts of a document that the server has never had. */
export const UNSENT = {
  revision: 0,
  pending: true,
  base: undefined,
  unanswered: undefined,
  refusal: undefined,
} as const;

/** The player's own. A conflict is over once either version is gone. */
export function listDocuments<Stored extends DocumentFacts>(kind: DocumentKind<Stored>): Promise<Stored[]> {
  return transact(async (change) => {
    const all = (await documentsOf(change, kind, await currentOwner(change))).filter(
      ({ deleted }) => !deleted,
    );
    return all.map((each) =>
      !each.conflictOf || all.some(({ id }) => id === each.conflictOf)
        ? each
        : { ...each, conflictOf: undefined },
    );
  }, 'readonly');
}

/** Where a document stands: no two named ones of an owner's game have the same name. */
interface Place {
  id: string;
  owner: string;
  game: string;
}

export async function namedBeside<Stored extends DocumentFacts>(
  change: Change,
  kind: DocumentKind<Stored>,
  { id, owner, game }: Place,
): Promise<Stored[]> {
  const all = await documentsOf(change, kind, owner);
  return all.filter(
    (each) => each.id !== id && !each.deleted && !each.automatic && kind.gameOf(each) === game,
  );
}

/** The name, with a number if another document has it. */
export async function freeName(
  change: Change,
  kind: DocumentKind,
  place: Place,
  name: string,
): Promise<string> {
  const taken = new Set((await namedBeside(change, kind, place)).map((each) => each.name));
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) candidate = withSuffix(name, ` (${copy})`);
  return candidate;
}

/** What sync must know of a document that is about to change. */
export async function markChanged(
  change: Change,
  kind: DocumentKind,
  stored: DocumentFacts,
): Promise<Pick<DocumentFacts, 'pending' | 'revision' | 'base' | 'unanswered' | 'conflictOf'>> {
  const { pending, revision, unanswered, conflictOf, name } = stored;
  const base = pending ? stored.base : { name, print: kind.printOf('', await kind.read(change, stored)) };
  return { pending: true, revision, base, unanswered, conflictOf };
}

/** Gives it the wanted name, or that with a number. */
export async function setName(
  change: Change,
  kind: DocumentKind,
  stored: DocumentFacts,
  wanted: string,
): Promise<void> {
  const name = await freeName(change, kind, { ...stored, game: kind.gameOf(stored) }, wanted);
  await storeOf(change, kind).put({
    ...stored,
    ...(await markChanged(change, kind, stored)),
    name,
    conflictOf: undefined,
  });
}

/** Changes the name alone, which also settles a conflict. */
export async function renameDocument(kind: DocumentKind, { id }: Version, wanted: string): Promise<void> {
  await transact(async (change) => {
    const stored = await storeOf(change, kind).get(id);
    if (!stored || stored.deleted) throw new Error(`This ${kind.noun} has been deleted.`);
    await setName(change, kind, stored, wanted);
  });
  announceChange({ upload: true });
}

/** Gives the way to undo it. It throws if the document has changed since this version. */
export async function deleteDocument(
  kind: DocumentKind,
  { id, stamp, name }: Version,
): Promise<() => Promise<void>> {
  const [stored, content] = await transact(async (change) => {
    const found = await storeOf(change, kind).get(id);
    if (found?.stamp !== stamp)
      throw new Error(`“${name}” has just been changed elsewhere, so it is not deleted.`);
    const read = await kind.read(change, found);
    const serverMayHaveIt = found.revision > 0 || found.unanswered;
    if (serverMayHaveIt)
      await storeOf(change, kind).put({
        ...found,
        stamp: uuid(),
        deleted: true,
        pending: true,
        refusal: undefined,
      });
    else await kind.drop(change, id);
    return [found, read] as const;
  });
  announceChange({ upload: true });

  return async () => {
    await transact(async (change) => {
      // Under a new id, since the server may have been told already. A guest may have signed in meanwhile.
      const place = {
        id: uuid(),
        owner: stored.owner || (await currentOwner(change)),
        game: kind.gameOf(stored),
      };
      const named = stored.automatic
        ? {}
        : { ...UNSENT, id: place.id, name: await freeName(change, kind, place, stored.name) };
      await kind.put(change, { ...stored, ...named, owner: place.owner }, content);
    });
    announceChange({ upload: !stored.automatic });
  };
}
