// Counting the entries above a rank takes longer the lower it is. So a long board has milestones, each of
// which knows how many entries lie ahead of it, and counting starts from the nearest.
import { type RawBuilder, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import type { Database, Place, Tables } from '../database/tables';

/** At most twice this many entries lie between two milestones. */
export const STRIDE = 250;

type Milestone = Tables['milestones'];
type Query<Table extends keyof Tables> = SelectQueryBuilder<Tables, Table, object>;

function comparedTo(
  order: '<' | '<=' | '>' | '>=',
  { negated_score, achieved_at, run_id }: Place,
): RawBuilder<SqlBool> {
  return sql`(negated_score, achieved_at, run_id) ${sql.raw(order)} (${negated_score}, ${achieved_at}, ${run_id})`;
}

const BEST_FIRST = sql`negated_score, achieved_at, run_id`;
const BEST_LAST = sql`negated_score desc, achieved_at desc, run_id desc`;

function milestonesOf(db: Database, board: string): Query<'milestones'> {
  return db.selectFrom('milestones').where('board', '=', board);
}

function last(milestones: Query<'milestones'>): Promise<Milestone | undefined> {
  return milestones.selectAll().orderBy(BEST_LAST).limit(1).executeTakeFirst();
}

function entriesFrom(db: Database, board: string, start: Milestone | undefined): Query<'bests'> {
  const entries = db.selectFrom('bests').where('board', '=', board);
  return start ? entries.where(comparedTo('>=', start)) : entries;
}

export async function rankOf(db: Database, place: Place): Promise<number> {
  const start = await last(milestonesOf(db, place.board).where(comparedTo('<=', place)));
  const { between } = await entriesFrom(db, place.board, start)
    .where(comparedTo('<', place))
    .select(({ fn }) => fn.countAll().as('between'))
    .executeTakeFirstOrThrow();
  return (start?.ahead ?? 0) + Number(between) + 1;
}

/** The entries that follow the best `skipped`. */
export async function entriesAfter(
  db: Database,
  board: string,
  skipped: number,
  count: number,
): Promise<Tables['bests'][]> {
  const start = await last(milestonesOf(db, board).where('ahead', '<=', skipped));
  return entriesFrom(db, board, start)
    .selectAll()
    .orderBy(BEST_FIRST)
    .limit(count)
    .offset(skipped - (start?.ahead ?? 0))
    .execute();
}

/** Tells the milestones behind a place that an entry has come to it or left it. */
export async function recount(db: Database, place: Place, change: 1 | -1): Promise<void> {
  await db
    .updateTable('milestones')
    .set((row) => ({ ahead: row('ahead', '+', change) }))
    .where('board', '=', place.board)
    .where(comparedTo('>', place))
    .execute();
}

/** Sets a new milestone if the stretch around a place has grown too long. */
export async function addMilestoneIfDue(db: Database, place: Place): Promise<void> {
  const milestones = milestonesOf(db, place.board);
  const start = await last(milestones.where(comparedTo('<=', place)));
  const end = await milestones
    .where(comparedTo('>', place))
    .select('ahead')
    .orderBy(BEST_FIRST)
    .limit(1)
    .executeTakeFirst();
  const ahead = (start?.ahead ?? 0) + STRIDE;
  if (end && end.ahead <= ahead + STRIDE) return;
  const middle = await entriesFrom(db, place.board, start)
    .select(['board', 'negated_score', 'achieved_at', 'run_id'])
    .orderBy(BEST_FIRST)
    .limit(1)
    .offset(STRIDE)
    .executeTakeFirst();
  if (!middle) return;
  await db
    .insertInto('milestones')
    .values({ ...middle, ahead })
    .execute();
}
