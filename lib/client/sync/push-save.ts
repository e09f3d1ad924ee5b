import { v4 as uuid } from 'uuid';
import type { SaveBody, SaveIndex } from '@/lib/formats/api';
import { withSuffix } from '@/lib/formats/names';
import { fingerprint } from '@/lib/formats/runs';
import { api, hasStatus } from '../api';
import { notify } from '../notices';
import { announceChange } from '../storage/changes';
import { type Change, type SaveFacts, type StoredSave, transact, type WholeSave } from '../storage/database';
import { dropSave, putSave, withRecording } from '../storage/records';
import { freeName } from '../storage/saves';

function printOf({ name, recording }: Pick<SaveBody, 'name' | 'recording'>): string {
  return fingerprint([name, recording.seed, recording.ticks], recording.commands);
}

type Listed = Partial<Pick<SaveIndex['saves'][number], 'savedAt' | 'isFinished'>>;

/** The server's version of a save, to go in the place of `ours`. If only its name differs, it keeps our stamp. */
export function arrived(
  ours: Pick<WholeSave, 'id' | 'owner'> & Partial<WholeSave>,
  { name, revision, recording }: SaveBody,
  { savedAt = Date.now(), isFinished }: Listed = {},
): WholeSave {
  const isRenamed =
    ours.recording && printOf({ name, recording: ours.recording }) === printOf({ name, recording });
  const stamp = (isRenamed && ours.stamp) || uuid();
  return {
    id: ours.id,
    owner: ours.owner,
    name,
    revision,
    recording,
    savedAt,
    isFinished,
    stamp,
    automatic: false,
    pending: false,
  };
}

export function fetchSave(owner: string, id: string): Promise<SaveBody | undefined> {
  return api<SaveBody>('GET', `/saves/${id}`, { as: owner }).catch((error: unknown) => {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  });
}

/**
 * Acts on a save as it is by now, since the player may have written to it while a request was out. Does nothing
 * if another tab has taken it to another revision.
 */
async function settle(
  sent: WholeSave,
  act: (save: StoredSave, change: Change) => Promise<unknown>,
): Promise<void> {
  await transact(async (change) => {
    const save = await change.objectStore('saves').get(sent.id);
    if (save?.revision === sent.revision) await act(save, change);
  });
  announceChange();
}

function amend(sent: WholeSave, fields: (save: StoredSave) => Partial<SaveFacts>): Promise<void> {
  return settle(sent, (save, change) => change.objectStore('saves').put({ ...save, ...fields(save) }));
}

/** The other device's version takes the save's place, and ours, unless deleted, becomes a save of its own. */
function keepBoth(sent: WholeSave, theirs: SaveBody, listed: Listed | undefined): Promise<void> {
  return settle(sent, async (ours, change) => {
    const whole = await withRecording(change, ours);
    await putSave(change, arrived({ id: ours.id, owner: ours.owner }, theirs, listed));
    const changed = `“${ours.name}” was changed on another device`;
    if (ours.deleted) return notify({ tone: 'warning', text: `${changed}, so it is not deleted.` });
    const copy = { ...whole, id: uuid(), revision: 0, unanswered: undefined, conflict: true };
    const name = await freeName(change, copy, withSuffix(ours.name, ' (conflict)'));
    await putSave(change, { ...copy, name });
    notify({ tone: 'warning', text: `${changed} too. Both are kept; this device’s is “${name}”.` });
  });
}

/** The server's revision is not the one that we built on. */
async function reconcile(sent: WholeSave): Promise<void> {
  const theirs = await fetchSave(sent.owner, sent.id);
  const { saves, deleted } = await api<SaveIndex>('GET', '/saves', { as: sent.owner });
  if (!theirs) {
    // It was deleted elsewhere, or lost with a restored backup. This device's newer play is uploaded again.
    return amend(sent, () => ({ revision: deleted.find(({ id }) => id === sent.id)?.revision ?? 0 }));
  }
  const isOurs = sent.unanswered?.includes(printOf(theirs));
  return isOurs
    ? amend(sent, () => ({ revision: theirs.revision }))
    : keepBoth(
        sent,
        theirs,
        saves.find(({ id }) => id === sent.id),
      );
}

async function sendDeletion(sent: WholeSave): Promise<void> {
  await api('DELETE', `/saves/${sent.id}?revision=${sent.revision}`, { as: sent.owner }).catch(
    (error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
    },
  );
  await settle(sent, (save, change) => dropSave(change, save.id));
}

async function sendContent(sent: WholeSave): Promise<void> {
  const { id, owner, name, revision, recording, savedAt, isFinished } = sent;
  const answer = await api<{ revision: number }>('PUT', `/saves/${id}`, {
    as: owner,
    body: { name, revision, recording, savedAt, isFinished },
  });
  await amend(sent, (save) => {
    const pending = save.stamp !== sent.stamp || save.name !== name;
    return {
      revision: answer.revision,
      pending,
      refusal: undefined,
      unanswered: pending ? save.unanswered : undefined,
    };
  });
}

/** Notes what is about to go out, in the same step as it reads it. */
function takePending(id: string): Promise<WholeSave | undefined> {
  return transact(async (change) => {
    const save = await change.objectStore('saves').get(id);
    if (!save?.pending) return undefined;
    const whole = await withRecording(change, save);
    const unanswered = [...new Set([...(save.unanswered ?? []), printOf(whole)])];
    await change.objectStore('saves').put({ ...save, unanswered });
    return { ...whole, unanswered };
  });
}

/** Sends a save's change or deletion. Tells whether that left more to send. */
export async function pushSave(id: string): Promise<boolean> {
  const sent = await takePending(id);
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
