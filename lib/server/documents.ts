// An account's saves and drafts. A write names the revision that it follows, so no device overwrites another's work.
import * as z from 'zod';
import { ApiError } from '@/lib/formats/api';
import type { Collection, ListedDocument } from '@/lib/formats/documents';
import { changeAccount, refuseIfOver, roomLeft, ROW_BYTES } from './database/quota';
import type { CheckedDocument } from './replay/document';
import { database } from './database/database';
import type { Database, DocumentRow } from './database/tables';

/** In each collection. */
const MAX_DOCUMENTS = 200;
/** A device that has missed more deletions than this uploads its copy again. */
const MAX_TOMBSTONES = 1000;
const NOUNS = { saves: 'save', drafts: 'draft' };

/** One account's saves, or its drafts. */
export interface Shelf {
  table: Collection;
  accountId: string;
}

const missing = ({ table }: Shelf): ApiError =>
  new ApiError(404, 'not_found', `You have no such ${NOUNS[table]}.`);
const stale = ({ table }: Shelf): ApiError =>
  new ApiError(409, 'stale', `This ${NOUNS[table]} was changed elsewhere since that revision.`);

export function idSchemaOf(table: Collection): z.ZodType<string> {
  return z.guid({ error: `A ${NOUNS[table]}’s id is a UUID.` }).toLowerCase();
}

/** Another player's document is refused just as one that does not exist. */
async function findOwn<Column extends keyof DocumentRow>(
  db: Database,
  shelf: Shelf,
  id: string,
  columns: Column[],
): Promise<Pick<DocumentRow, Column | 'revision' | 'deleted'> | undefined> {
  const row = (await db
    .selectFrom(shelf.table)
    .select(['account_id', 'revision', 'deleted', ...columns])
    .where('id', '=', id)
    .executeTakeFirst()) as DocumentRow | undefined;
  if (row && row.account_id !== shelf.accountId) throw missing(shelf);
  return row;
}

export async function listDocuments({ table, accountId }: Shelf): Promise<object> {
  const rows = await (
    await database()
  )
    .selectFrom(table)
    .select([
      'id',
      'revision',
      'restored_revision',
      'deleted',
      'name',
      'game',
      'saved_at',
      'finished',
      'conflict_of',
    ])
    .where('account_id', '=', accountId)
    .orderBy('saved_at', 'desc')
    .execute();
  const live: ListedDocument[] = [];
  const deleted: object[] = [];
  for (const { id, revision, name, game, ...row } of rows) {
    const version = { id, revision, restoredRevision: row.restored_revision ?? undefined };
    const notes = { isFinished: row.finished ? true : undefined, conflictOf: row.conflict_of ?? undefined };
    if (row.deleted) deleted.push(version);
    else live.push({ ...version, name, game, savedAt: row.saved_at, ...notes });
  }
  return { [table]: live, deleted };
}

export async function readDocument<Column extends keyof DocumentRow>(
  shelf: Shelf,
  id: string,
  columns: Column[],
): Promise<Pick<DocumentRow, Column | 'revision'>> {
  const row = await findOwn(await database(), shelf, id, columns);
  if (!row || row.deleted) throw missing(shelf);
  return row;
}

async function checkCount(db: Database, { table, accountId }: Shelf): Promise<void> {
  const own = db.selectFrom(table).select('id').where('account_id', '=', accountId).where('deleted', '=', 0);
  if ((await own.execute()).length >= MAX_DOCUMENTS)
    throw new ApiError(413, 'quota', `An account holds at most ${MAX_DOCUMENTS} ${table}. Delete one first.`);
}

/**
 * Gives the new revision. It needs no transaction, since the write itself names the revision that it follows. Uploads
 * that are under way at once can take an account past its quota by no more than their own size.
 */
export async function putDocument(shelf: Shelf, id: string, sent: CheckedDocument): Promise<number> {
  const { table, accountId } = shelf;
  const { name, game, content, revision } = sent;
  const bytes = Buffer.byteLength(content);
  const fields = {
    name,
    game,
    content,
    bytes,
    revision: revision + 1,
    deleted: 0,
    finished: sent.isFinished ? 1 : 0,
    conflict_of: sent.conflictOf ?? null,
    saved_at: sent.savedAt,
  } as const;

  const db = await database();
  const stored = await db
    .selectFrom('accounts')
    .leftJoin(`${table} as stored`, (join) => join.on('stored.id', '=', id))
    .select(['account_id', 'revision', 'deleted', 'bytes', roomLeft(accountId).as('room')])
    .where('accounts.id', '=', accountId)
    .executeTakeFirstOrThrow(() => missing(shelf));
  if ((stored.account_id ?? accountId) !== accountId) throw missing(shelf);

  if ((stored.revision ?? 0) === revision) {
    if (stored.deleted !== 0) await checkCount(db, shelf);
    refuseIfOver(stored.room, stored.bytes === null ? bytes + ROW_BYTES : bytes - stored.bytes);
    const write = revision
      ? db
          .updateTable(table)
          .set(fields)
          .where((row) => row.and({ id, revision }))
          .returning('id')
      : db
          .insertInto(table)
          .values({ ...fields, id, account_id: accountId })
          .onConflict((conflict) => conflict.doNothing())
          .returning('id');
    if (await write.executeTakeFirst()) return fields.revision;
  }
  const last = await findOwn(db, shelf, id, ['name', 'content']);
  const isRetry = last?.revision === fields.revision && last.name === name && last.content === content;
  if (!isRetry) throw stale(shelf);
  return fields.revision;
}

/** Gives the tombstone's revision. */
export function deleteDocument(shelf: Shelf, id: string, revision: number): Promise<number> {
  const { table, accountId } = shelf;
  return changeAccount(accountId, async (db) => {
    const stored = await findOwn(db, shelf, id, []);
    if (!stored) throw missing(shelf);
    if (stored.deleted) return stored.revision;
    if (stored.revision !== revision) throw stale(shelf);
    await db
      .updateTable(table)
      .set({ deleted: 1, revision: revision + 1, name: '', content: '', bytes: 0, saved_at: Date.now() })
      .where((row) => row.and({ id, revision }))
      .returning('id')
      .executeTakeFirstOrThrow(() => stale(shelf));
    const oldest = db
      .selectFrom(table)
      .select('id')
      .where('account_id', '=', accountId)
      .where('deleted', '=', 1)
      .orderBy('saved_at', 'desc')
      .limit(MAX_TOMBSTONES)
      .offset(MAX_TOMBSTONES);
    await db.deleteFrom(table).where('id', 'in', oldest).execute();
    return revision + 1;
  });
}
