import * as z from 'zod';
import { ApiError, type SaveIndex } from '@/lib/formats/api';
import { changeAccount, checkQuota, roomLeft, ROW_BYTES } from './accounts/quota';
import type { CheckedSave } from './checks/save';
import { database } from './database/database';
import type { Database, Tables } from './database/tables';

const MAX_SAVES = 200;
/** A device that has missed more deletions than this uploads its copy again. */
const MAX_TOMBSTONES = 1000;
const SMALL_BYTES = 256 * 1024;

export const saveId = z.guid({ error: 'A save’s id is a UUID.' }).toLowerCase();

const missing = (): ApiError => new ApiError(404, 'not_found', 'You have no such save.');
const stale = (): ApiError =>
  new ApiError(409, 'stale', 'This save was changed elsewhere since that revision.');

/** Another player's save is refused just as one that does not exist. */
async function findOwn<Column extends keyof Tables['saves']>(
  db: Database,
  accountId: string,
  id: string,
  columns: Column[],
): Promise<Pick<Tables['saves'], Column | 'revision' | 'deleted'> | undefined> {
  const save = (await db
    .selectFrom('saves')
    .select(['account_id', 'revision', 'deleted', ...columns])
    .where('id', '=', id)
    .executeTakeFirst()) as Tables['saves'] | undefined;
  if (save && save.account_id !== accountId) throw missing();
  return save;
}

export async function listSaves(accountId: string): Promise<SaveIndex> {
  const rows = await (
    await database()
  )
    .selectFrom('saves')
    .select(['deleted', 'id', 'name', 'revision', 'game', 'saved_at as savedAt', 'finished'])
    .where('account_id', '=', accountId)
    .orderBy('saved_at', 'desc')
    .execute();
  return {
    saves: rows.flatMap(({ deleted, finished, ...save }) =>
      deleted ? [] : [{ ...save, ...(finished ? { isFinished: true } : {}) }],
    ),
    deleted: rows.flatMap(({ deleted, id, revision }) => (deleted ? [{ id, revision }] : [])),
  };
}

export async function readSave(
  accountId: string,
  id: string,
): Promise<Pick<CheckedSave, 'name' | 'revision' | 'recording'>> {
  const save = await findOwn(await database(), accountId, id, ['name', 'recording']);
  if (!save || save.deleted) throw missing();
  return { name: save.name, revision: save.revision, recording: save.recording };
}

/** Leaves out any that is large, or is not the account's. */
export async function readSmallSaves(
  accountId: string,
  ids: string[],
): Promise<Pick<Tables['saves'], 'id' | 'name' | 'revision' | 'recording'>[]> {
  return (await database())
    .selectFrom('saves')
    .select(['id', 'name', 'revision', 'recording'])
    .where((row) => row.and({ account_id: accountId, deleted: 0 }))
    .where('id', 'in', ids)
    .where('bytes', '<=', SMALL_BYTES)
    .execute();
}

async function checkRoom(db: Database, accountId: string): Promise<void> {
  const saves = await db
    .selectFrom('saves')
    .select('id')
    .where('account_id', '=', accountId)
    .where('deleted', '=', 0)
    .execute();
  if (saves.length < MAX_SAVES) return;
  throw new ApiError(413, 'quota', `An account holds at most ${MAX_SAVES} saves. Delete one first.`);
}

type Version = Omit<Tables['saves'], 'id' | 'account_id'>;

/** Checks the revision again, since `replaceSmall` does not wait for the account's lock. */
async function rewrite(db: Database, id: string, revision: number, fields: Partial<Version>): Promise<void> {
  const update = db
    .updateTable('saves')
    .set(fields)
    .where((row) => row.and({ id, revision }));
  await update.returning('id').executeTakeFirstOrThrow(stale);
}

/**
 * The usual case, in one statement: a small save goes on from its last revision, in an account that has room for
 * all of its saves to do so at once. Tells whether it was that case.
 */
async function replaceSmall(accountId: string, id: string, version: Version): Promise<boolean> {
  if (version.bytes > SMALL_BYTES || version.revision === 1) return false;
  const { numUpdatedRows } = await (
    await database()
  )
    .updateTable('saves')
    .set(version)
    .where((row) => row.and({ id, account_id: accountId, revision: version.revision - 1, deleted: 0 }))
    .where(roomLeft(accountId), '>=', MAX_SAVES * SMALL_BYTES)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Gives the new revision. */
export async function putSave(
  accountId: string,
  id: string,
  { revision, savedAt, isFinished, ...content }: CheckedSave,
): Promise<number> {
  const bytes = Buffer.byteLength(content.recording);
  const fields: Version = {
    ...content,
    revision: revision + 1,
    deleted: 0,
    finished: isFinished ? 1 : 0,
    saved_at: savedAt,
    bytes,
  };
  if (await replaceSmall(accountId, id, fields)) return fields.revision;
  return changeAccount(accountId, async (db) => {
    const stored = await findOwn(db, accountId, id, ['bytes']);
    if (stored?.revision === revision + 1) {
      const last = await findOwn(db, accountId, id, ['name', 'recording']);
      const isRetry = last?.name === content.name && last.recording === content.recording;
      if (isRetry) return stored.revision;
    }
    if ((stored?.revision ?? 0) !== revision) throw stale();

    if (!stored || stored.deleted) await checkRoom(db, accountId);
    await checkQuota(db, accountId, stored ? bytes - stored.bytes : bytes + ROW_BYTES);
    if (stored) await rewrite(db, id, revision, fields);
    else
      await db
        .insertInto('saves')
        .values({ ...fields, id, account_id: accountId })
        .execute();
    return fields.revision;
  });
}

/** Gives the tombstone's revision. */
export function deleteSave(accountId: string, id: string, revision: number): Promise<number> {
  return changeAccount(accountId, async (db) => {
    const stored = await findOwn(db, accountId, id, []);
    if (!stored) throw missing();
    if (stored.deleted) return stored.revision;
    if (stored.revision !== revision) throw stale();
    await rewrite(db, id, revision, {
      deleted: 1,
      revision: revision + 1,
      name: '',
      recording: '',
      bytes: 0,
      saved_at: Date.now(),
    });
    const oldest = db
      .selectFrom('saves')
      .select('id')
      .where('account_id', '=', accountId)
      .where('deleted', '=', 1)
      .orderBy('saved_at', 'desc')
      .limit(MAX_TOMBSTONES)
      .offset(MAX_TOMBSTONES);
    await db.deleteFrom('saves').where('id', 'in', oldest).execute();
    return revision + 1;
  });
}
