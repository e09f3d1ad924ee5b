import { type RawBuilder, sql } from 'kysely';
import { ApiError } from '@/lib/formats/api';
import { database } from './database';
import type { Database } from './tables';

const QUOTA_MB = 256;

/** What a save or a run takes on disk beyond its text: its row, indexes and places on boards, and unfilled pages. */
export const ROW_BYTES = 4096;

/** Makes any other change to the account wait for this transaction. Tells whether the account exists. */
export async function lockAccount(db: Database, id: string): Promise<boolean> {
  const locked = await db
    .updateTable('accounts')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
  return locked !== undefined;
}

/** A transaction that runs after any other of the same account's, on every instance. */
export async function changeAccount<Result>(
  id: string,
  change: (db: Database) => Promise<Result>,
): Promise<Result> {
  return (await database()).transaction().execute(async (db) => {
    if (!(await lockAccount(db, id))) throw new ApiError(401, 'signed_out', 'Sign in first.');
    return change(db);
  });
}

/** The bytes that an account has left, as a part of a query. */
export function roomLeft(accountId: string): RawBuilder<number> {
  const used = (['saves', 'drafts', 'runs', 'challenges'] as const).map(
    (table) =>
      sql`(select coalesce(sum(bytes + ${sql.lit(ROW_BYTES)}), 0) from ${sql.table(table)} where account_id = ${accountId})`,
  );
  return sql`(${sql.lit(QUOTA_MB * 1024 * 1024)} - ${sql.join(used, sql` - `)})`;
}

/** `room` is what `roomLeft` gave. */
export function refuseIfOver(room: number, addedBytes: number): void {
  if (addedBytes > 0 && addedBytes > Number(room))
    throw new ApiError(413, 'quota', `Your account is full: it holds ${QUOTA_MB} MB of saves and runs.`);
}

export async function checkQuota(db: Database, accountId: string, addedBytes: number): Promise<void> {
  const { room } = await db.selectNoFrom(roomLeft(accountId).as('room')).executeTakeFirstOrThrow();
  refuseIfOver(room, addedBytes);
}
