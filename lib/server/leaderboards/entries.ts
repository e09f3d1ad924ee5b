// Each function here takes a transaction.
import { sql } from 'kysely';
import type { RunSummary } from '@/lib/formats/api';
import { digest } from '../accounts/passwords';
import type { Database } from '../database/tables';
import { addMilestoneIfDue, recount } from './milestones';

/** Hashed, since a key may be longer than PostgreSQL can index. */
export function boardId(key: string, seed: number | undefined): string {
  return digest(`${key}#${seed ?? 'any'}`);
}

/** Takes the boards' lock. Milestones need one writer at a time, which SQLite ensures by itself. */
async function lockBoards(db: Database): Promise<void> {
  if (process.env.DATABASE_URL) await sql`select pg_advisory_xact_lock(hashtext('kuvid boards'))`.execute(db);
}

/** Enters a run on the board for any seed, and on its own seed's, where it beats the player's best. */
export async function enterBoards(
  db: Database,
  accountId: string,
  key: string,
  run: Pick<RunSummary, 'id' | 'seed' | 'score'>,
): Promise<void> {
  await lockBoards(db);
  for (const seed of [undefined, run.seed]) {
    const own = { board: boardId(key, seed), account_id: accountId };
    const entry = { ...own, negated_score: 0 - run.score, achieved_at: Date.now(), run_id: run.id };
    const best = await db
      .selectFrom('bests')
      .selectAll()
      .where((row) => row.and(own))
      .executeTakeFirst();
    if (best && best.negated_score <= entry.negated_score) continue;
    await db
      .insertInto('bests')
      .values(entry)
      .onConflict((conflict) => conflict.columns(['account_id', 'board']).doUpdateSet(entry))
      .execute();
    if (best) await recount(db, best, -1);
    await recount(db, entry, 1);
    await addMilestoneIfDue(db, entry);
  }
}

export async function leaveBoards(db: Database, accountId: string): Promise<void> {
  await lockBoards(db);
  const bests = await db.deleteFrom('bests').where('account_id', '=', accountId).returningAll().execute();
  for (const best of bests) await recount(db, best, -1);
}
