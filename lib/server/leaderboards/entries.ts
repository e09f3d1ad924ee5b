// Each function here takes a transaction.
import { sql } from 'kysely';
import type { AnyConfig } from '@/game/engine/definition';
import { games } from '@/game/registry';
import type { RunSummary } from '@/lib/formats/api';
import { boardKey } from '@/lib/formats/runs';
import { digest } from '../codes';
import type { Database, Tables } from '../database/tables';
import { settings } from '../settings';
import { addMilestoneIfDue, recount } from './milestones';

/** Hashed, since a key may be longer than PostgreSQL can index. */
export function boardId(key: string, seed: number | undefined): string {
  return digest(`${key}#${seed ?? 'any'}`);
}

/** Takes the boards' lock. Milestones need one writer at a time, which SQLite ensures by itself. */
async function lockBoards(db: Database): Promise<void> {
  if (settings().DATABASE_URL) await sql`select pg_advisory_xact_lock(hashtext('kuvid boards'))`.execute(db);
}

type Best = Tables['bests'];
type RankedRun = Pick<RunSummary, 'id' | 'seed' | 'score'> & { arrivedAt: number };

/** A run's places: on the board for any seed, and on its own seed's. */
function placesOf(accountId: string, key: string, { id, seed, score, arrivedAt }: RankedRun): Best[] {
  const entry = { account_id: accountId, negated_score: 0 - score, achieved_at: arrivedAt, run_id: id };
  return [undefined, seed].map((each) => ({ ...entry, board: boardId(key, each) }));
}

/** Takes each place that beats the player's best on its board. A suspended player has no places. */
async function enter(db: Database, accountId: string, places: Iterable<Best>): Promise<void> {
  const account = db.selectFrom('accounts').select('suspended_at').where('id', '=', accountId);
  if ((await account.executeTakeFirstOrThrow()).suspended_at !== null) return;
  await lockBoards(db);
  for (const entry of places) {
    const best = await db
      .selectFrom('bests')
      .selectAll()
      .where((row) => row.and({ board: entry.board, account_id: accountId }))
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

export function enterBoards(db: Database, accountId: string, key: string, run: RankedRun): Promise<void> {
  return enter(db, accountId, placesOf(accountId, key, run));
}

/** Puts a player's best stored run on each board that they are missing from. */
export async function refillBoards(db: Database, accountId: string): Promise<void> {
  const runs = await db
    .selectFrom('runs')
    .select(['id', 'seed', 'score', 'game', 'rules_version as rulesVersion', 'config'])
    .select(({ fn }) => fn.coalesce('arrived_at', 'finished_at').as('arrivedAt'))
    .where((row) => row.and({ account_id: accountId, ranked: 1 }))
    .where('copy_of', 'is', null)
    .orderBy('score')
    .orderBy('arrivedAt', 'desc')
    .execute();
  const places = runs.flatMap(({ game, rulesVersion, config, ...run }) => {
    const rules = { rulesVersion, config: JSON.parse(config) as AnyConfig };
    return placesOf(accountId, boardKey(games[game as keyof typeof games], rules), run);
  });
  // Of each board's places, the last is the best.
  await enter(db, accountId, new Map(places.map((place) => [place.board, place])).values());
}

/** Takes away all of a player's places, or those of one run. */
export async function leaveBoards(db: Database, accountId: string, runId?: string): Promise<void> {
  await lockBoards(db);
  const own = db.deleteFrom('bests').where('account_id', '=', accountId).returningAll();
  const bests = await (runId ? own.where('run_id', '=', runId) : own).execute();
  for (const best of bests) await recount(db, best, -1);
}
