import { v4 as uuid } from 'uuid';
import {
  type Collection,
  CONTENT_FIELDS,
  type DocumentIndex,
  type ListedDocument,
} from '@/lib/formats/documents';
import { api, hasStatus } from '../api';
import { type DocumentKind, storeOf } from '../storage/collections';
import type { Change, DocumentFacts } from '../storage/schema';

export interface Fetched {
  name: string;
  revision: number;
  content: object;
}

export interface Index {
  live: ListedDocument[];
  deleted: DocumentIndex<Collection>['deleted'];
}

export async function fetchIndex({ collection }: DocumentKind, owner: string): Promise<Index> {
  const index = await api<DocumentIndex<Collection>>('GET', `/${collection}`, { as: owner });
  return { live: index[collection], deleted: index.deleted };
}

export async function fetchDocument(
  kind: DocumentKind,
  owner: string,
  id: string,
): Promise<Fetched | undefined> {
  try {
    const body = await api<Fetched & Record<string, unknown>>('GET', `/${kind.collection}/${id}`, {
      as: owner,
    });
    return {
      name: body.name,
      revision: body.revision,
      content: kind.fromServer(body[CONTENT_FIELDS[kind.collection]]),
    };
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

/** Stores the server's version in the place of ours, and gives it as stored. If only its name differs, it keeps our stamp. */
export async function putFetched(
  change: Change,
  kind: DocumentKind,
  { id, owner }: Pick<DocumentFacts, 'id' | 'owner'>,
  { name, revision, content }: Fetched,
  { savedAt = Date.now(), isFinished, conflictOf }: Partial<ListedDocument> = {},
): Promise<DocumentFacts> {
  const ours = await storeOf(change, kind).get(id);
  const isSame = ours && kind.printOf('', await kind.read(change, ours)) === kind.printOf('', content);
  const stamp = isSame ? ours.stamp : uuid();
  await kind.put(
    change,
    { id, owner, name, revision, savedAt, isFinished, conflictOf, stamp, pending: false },
    content,
  );
  return (await storeOf(change, kind).get(id)) as DocumentFacts;
}
