// Saves and drafts are both documents: named, kept by an account, and synced by revision.

export type Collection = 'saves' | 'drafts';

/** The most text that a draft holds. */
export const MAX_DRAFT_LENGTH = 16_000;

/** What a player has built in a game's editor, finished or not. */
export interface Design {
  game: string;
  /** The value of the game's `draftKey`. */
  text: string;
  /** The code of the published level that it was made from. */
  remixOf?: string;
}

/** By collection: the field of a request or an answer that has the content. */
export const CONTENT_FIELDS = { saves: 'recording', drafts: 'design' } as const;

export interface ListedDocument {
  id: string;
  name: string;
  revision: number;
  game: string;
  savedAt: number;
  /** A save whose game is over. */
  isFinished?: boolean;
  /** Two devices changed one document, and this is the second version: the id of the first. */
  conflictOf?: string;
  /** The revision that the last restore gave it. */
  restoredRevision?: number;
}

export type DocumentIndex<Name extends Collection> = Record<Name, ListedDocument[]> & {
  deleted: { id: string; revision: number; restoredRevision?: number }[];
};
