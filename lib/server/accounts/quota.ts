import { ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import type { Database } from '../database/tables';

const QUOTA_MB = 256;

/** A transaction that runs after any other of the same account's, on every instance. */
export async function changeAccount<Result>(
  id: string,
  change: (db: Database) => Promise<Result>,
): Promise<Result> {
  return (await database()).transaction().execute(async (db) => {
    // An update takes the row's lock in PostgreSQL, and the write lock in SQLite.
    const locked = await db
      .updateTable('accounts')
      .set((row) => ({ version: row.ref('version') }))
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst();
    if (!locked) throw new ApiError(401, 'signed_out', 'Sign in first.');
    return change(db);
  });
}

export async function checkQuota(db: Database, accountId: string, addedBytes: number): Promise<void> {
  if (addedBytes <= 0) return;
  const totals = (['saves', 'runs'] as const).map((table) =>
    db
      .selectFrom(table)
      .select(({ fn }) => fn.sum('bytes').as('total'))
      .where('account_id', '=', accountId)
      .as(table),
  );
  const { saves, runs } = await db.selectNoFrom(totals).executeTakeFirstOrThrow();
  if (Number(saves) + Number(runs) + addedBytes > QUOTA_MB * 1024 * 1024) {
    throw new ApiError(413, 'quota', `Your account is full: it holds ${QUOTA_MB} MB of saves and runs.`);
  }
}
