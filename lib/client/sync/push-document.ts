import { v4 as uuid } from 'uuid';
import { CONTENT_FIELDS, type ListedDocument } from '@/lib/formats/documents';
import { withSuffix } from '@/lib/formats/names';
import { api, hasStatus } from '../api';
import { notify } from '../notices';
import { announceChange } from '../storage/changes';
import { type DocumentKind, storeOf } from '../storage/collections';
import { transact } from '../storage/database';
import { freeName, UNSENT } from '../storage/documents';
import type { Change, DocumentFacts } from '../storage/schema';
import { fetchDocument, fetchIndex, putFetched, type Fetched } from './fetch-document';

/** A document as it was when a request left. */
interface Sent extends DocumentFacts {
  kind: DocumentKind;
  content: object;
}

/**
 * Acts on a document as it is by now, since the player may have written to it while a request was out. Does nothing
 * if another tab has taken it to another revision.
 */
async function settle(
  sent: Sent,
  act: (ours: DocumentFacts, change: Change) => Promise<unknown>,
): Promise<void> {
  await transact(async (change) => {
    const ours = await storeOf(change, sent.kind).get(sent.id);
    if (ours?.revision === sent.revision) await act(ours, change);
  });
  announceChange();
}

function amend(sent: Sent, fields: (ours: DocumentFacts) => Partial<DocumentFacts>): Promise<void> {
  return settle(sent, (ours, change) => storeOf(change, sent.kind).put({ ...ours, ...fields(ours) }));
}

function baseOf(
  kind: DocumentKind,
  { name, content }: Pick<Sent, 'name' | 'content'>,
): DocumentFacts['base'] {
  return { name, print: kind.printOf('', content) };
}

/** Both changes apply, unless both devices have changed the content. Then theirs takes its place, and ours becomes a copy. */
function merge(sent: Sent, theirs: Fetched, listed?: ListedDocument): Promise<void> {
  const { kind } = sent;
  return settle(sent, async (ours, change) => {
    const content = await kind.read(change, ours);
    const [ourPrint, theirPrint] = [content, theirs.content].map((each) => kind.printOf('', each));
    const changed = `“${ours.name}” was changed on another device`;
    const next = {
      name: ours.name === ours.base?.name ? theirs.name : ours.name,
      revision: theirs.revision,
      base: baseOf(kind, theirs),
      pending: true,
    };
    if (!ours.deleted && (theirPrint === ours.base?.print || theirPrint === ourPrint))
      return storeOf(change, kind).put({ ...ours, ...next });

    const taken = await putFetched(change, kind, ours, theirs, listed);
    if (ours.deleted) return notify({ tone: 'warning', text: `${changed}, so it is not deleted.` });
    if (ourPrint === ours.base?.print) return storeOf(change, kind).put({ ...taken, ...next });

    const place = { id: uuid(), owner: ours.owner, game: kind.gameOf(ours) };
    const name = await freeName(change, kind, place, withSuffix(ours.name, ' (conflict)'));
    await kind.put(change, { ...ours, ...UNSENT, id: place.id, name, conflictOf: ours.id }, content);
    notify({ tone: 'warning', text: `${changed} too. Both are kept; this device’s is “${name}”.` });
  });
}

/** The server's revision is not the one that we built on. */
async function reconcile(sent: Sent): Promise<void> {
  const { kind, owner } = sent;
  const theirs = await fetchDocument(kind, owner, sent.id);
  const { live, deleted } = await fetchIndex(kind, owner);
  // It was deleted elsewhere, or lost with a restored backup. This device's newer work is uploaded again.
  if (!theirs)
    return amend(sent, () => ({ revision: deleted.find(({ id }) => id === sent.id)?.revision ?? 0 }));
  const isOurs = sent.unanswered?.includes(kind.printOf(theirs.name, theirs.content));
  if (isOurs) return amend(sent, () => ({ revision: theirs.revision, base: baseOf(kind, theirs) }));
  // A server that has gone back to an earlier revision no longer has the one that we built on.
  if (theirs.revision < sent.revision) await amend(sent, () => ({ base: undefined }));
  return merge(
    sent,
    theirs,
    live.find(({ id }) => id === sent.id),
  );
}

async function sendDeletion(sent: Sent): Promise<void> {
  const { kind, id, revision, owner } = sent;
  await api('DELETE', `/${kind.collection}/${id}?revision=${revision}`, { as: owner }).catch(
    (error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
    },
  );
  await settle(sent, (_, change) => kind.drop(change, id));
}

async function sendContent(sent: Sent): Promise<void> {
  const { kind, id, owner, name, revision, content, savedAt, isFinished, conflictOf } = sent;
  const body = {
    name,
    revision,
    savedAt,
    isFinished,
    conflictOf,
    [CONTENT_FIELDS[kind.collection]]: content,
  };
  const answer = await api<{ revision: number }>('PUT', `/${kind.collection}/${id}`, { as: owner, body });
  await amend(sent, (ours) => {
    const pending = ours.stamp !== sent.stamp || ours.name !== name;
    const notes = pending ? { base: baseOf(kind, sent) } : { base: undefined, unanswered: undefined };
    return { revision: answer.revision, pending, refusal: undefined, ...notes };
  });
}

/** Notes what is about to go out, in the same step as it reads it. */
function takePending(kind: DocumentKind, id: string): Promise<Sent | undefined> {
  return transact(async (change) => {
    const ours = await storeOf(change, kind).get(id);
    if (!ours?.pending) return undefined;
    const content = await kind.read(change, ours);
    const unanswered = [...new Set([...(ours.unanswered ?? []), kind.printOf(ours.name, content)])];
    await storeOf(change, kind).put({ ...ours, unanswered });
    return { ...ours, unanswered, kind, content };
  });
}

/** Sends a document's change or deletion. Tells whether that left more to send. */
export async function pushDocument(kind: DocumentKind, id: string): Promise<boolean> {
  const sent = await takePending(kind, id);
  if (!sent) return false;
  try {
    await (sent.deleted ? sendDeletion(sent) : sendContent(sent));
  } catch (error) {
    if (hasStatus(error, 409)) return reconcile(sent).then(() => true);
    if (!hasStatus(error, 400, 404, 413, 422)) throw error;
    if (!sent.refusal)
      notify({ tone: 'warning', text: `“${sent.name}” is on this device only. ${error.message}` });
    await amend(sent, () => ({ refusal: error.message }));
  }
  return false;
}
