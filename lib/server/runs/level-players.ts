// Who has finished each published level, and the counts that follow from that. Each function takes a transaction in which
// the account is locked.
import type { RunSummary } from '@/lib/formats/api';
import { digest } from '../codes';
import type { Database } from '../database/tables';

/** Many may publish one game, such as a daily. A run counts for this many of them. */
const MOST_ALIKE = 50;

async function recount(db: Database, code: string, { players = 0, winners = 0, likes = 0 }): Promise<void> {
  const counts = await db
    .updateTable('levels')
    .set((row) => ({
      players: row('players', '+', players),
      winners: row('winners', '+', winners),
      likes: row('likes', '+', likes),
    }))
    .where('code', '=', code)
    .returning(['players', 'winners', 'likes'])
    .executeTakeFirst();
  if (!counts) return;
  // The share that has not beaten it, which one more imagined winner keeps low while the players are few.
  const hardness = (counts.players - counts.winners) / (counts.players + 1);
  await db
    .updateTable('level_terms')
    .set({ likes: counts.likes, hardness })
    .where('code', '=', code)
    .execute();
}

export async function countPlayer(
  db: Database,
  code: string,
  accountId: string,
  hasWon: boolean,
): Promise<void> {
  const key = { code, account_id: accountId };
  const known = await db
    .selectFrom('level_players')
    .select('won')
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (known && (known.won || !hasWon)) return;
  const won = hasWon ? 1 : 0;
  await db
    .insertInto('level_players')
    .values({ ...key, won, liked: 0 })
    .onConflict((conflict) => conflict.columns(['code', 'account_id']).doUpdateSet({ won }))
    .execute();
  await recount(db, code, { players: known ? 0 : 1, winners: won });
}

/** Counts a finished run for the levels that it is of. */
export async function countRun(
  db: Database,
  accountId: string,
  sky: string,
  { isWon, score }: RunSummary,
): Promise<void> {
  const levels = db.selectFrom('levels').select(['code', 'to_beat']).where('sky', '=', digest(sky));
  for (const { code, to_beat } of await levels.orderBy('code').limit(MOST_ALIKE).execute())
    await countPlayer(db, code, accountId, to_beat === null ? Boolean(isWon) : score >= to_beat);
}

/** Tells whether the account has finished the level, and so has a say. */
export async function setLike(
  db: Database,
  code: string,
  accountId: string,
  likes: boolean,
): Promise<boolean> {
  const key = { code, account_id: accountId };
  const known = await db
    .selectFrom('level_players')
    .select('liked')
    .where((row) => row.and(key))
    .executeTakeFirst();
  const liked = likes ? 1 : 0;
  if (!known || known.liked === liked) return Boolean(known);
  await db
    .updateTable('level_players')
    .set({ liked })
    .where((row) => row.and(key))
    .execute();
  await recount(db, code, { likes: likes ? 1 : -1 });
  return true;
}

/** For an account that is being deleted. */
export async function forgetPlayer(db: Database, accountId: string): Promise<void> {
  const rows = await db
    .selectFrom('level_players')
    .selectAll()
    .where('account_id', '=', accountId)
    .orderBy('code')
    .execute();
  for (const { code, won, liked } of rows)
    await recount(db, code, { players: -1, winners: 0 - won, likes: 0 - liked });
}
