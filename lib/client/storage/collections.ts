// How each kind of document is stored. Listing, renaming, deleting and sync are the same for both.
import type { IDBPObjectStore, StoreNames } from 'idb';
import { readRaceOfTwo } from '@/game/engine/race-of-two';
import type { Recording } from '@/game/engine/recording';
import type { Collection, Design } from '@/lib/formats/documents';
import { fingerprint } from '@/lib/formats/runs';
import { dropSave, putSave, withRecording } from './records';
import type { Change, DocumentFacts, StoredDraft, StoredSave, Stores } from './schema';

export interface DocumentKind<Stored extends DocumentFacts = DocumentFacts, Content extends object = object> {
  collection: Collection;
  noun: string;
  gameOf(stored: Stored): string;
  read(change: Change, stored: Stored): Promise<Content>;
  put(change: Change, facts: DocumentFacts, content: Content): Promise<unknown>;
  drop(change: Change, id: string): Promise<void>;
  /** Takes content as the server gives it. */
  fromServer(content: unknown): Content;
  /** A fingerprint of content under a name. */
  printOf(name: string, content: Content): string;
}

export const SAVES: DocumentKind<StoredSave, Recording> = {
  collection: 'saves',
  noun: 'save',
  gameOf: ({ outline }) => outline.game,
  read: async (change, save) => (await withRecording(change, save)).recording,
  put: (change, facts, recording) => putSave(change, { ...facts, recording }),
  drop: dropSave,
  fromServer: (content) => readRaceOfTwo(content) as Recording,
  printOf: (name, { seed, ticks, commands }) => fingerprint([name, seed, ticks], commands),
};

export const DRAFTS: DocumentKind<StoredDraft, Design> = {
  collection: 'drafts',
  noun: 'draft',
  gameOf: ({ design }) => design.game,
  read: async (_, { design }) => design,
  put: (change, facts, design) => change.objectStore('drafts').put({ ...facts, design }),
  drop: (change, id) => change.objectStore('drafts').delete(id),
  fromServer: (content) => content as Design,
  printOf: (name, { text }) => fingerprint([name, text], []),
};

export const KINDS: readonly DocumentKind[] = [SAVES, DRAFTS];

type StoreOf<Stored> = Omit<
  IDBPObjectStore<Stores, StoreNames<Stores>[], 'saves', 'readwrite'>,
  'get' | 'put'
> & {
  get(id: string): Promise<Stored | undefined>;
  put(stored: Stored): Promise<string>;
};

export function storeOf<Stored extends DocumentFacts>(
  change: Change,
  { collection }: DocumentKind<Stored>,
): StoreOf<Stored> {
  return change.objectStore(collection) as unknown as StoreOf<Stored>;
}

/** With those that are deleted, if the server has yet to hear of that. */
export function documentsOf<Stored extends DocumentFacts>(
  change: Change,
  kind: DocumentKind<Stored>,
  owner: string,
): Promise<Stored[]> {
  return storeOf(change, kind).index('owner').getAll(owner) as Promise<unknown> as Promise<Stored[]>;
}
