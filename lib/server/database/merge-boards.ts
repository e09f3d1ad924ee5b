// A migration: KuVid's shapes and spin once gave a run a board of its own.
import { type Kysely, sql } from 'kysely';
import type { AnyConfig } from '@/game/engine/definition';
import { games } from '@/game/registry';
import { boardKey, idKey } from '@/lib/formats/runs';
import { boardId } from '../leaderboards/entries';
import { STRIDE } from '../leaderboards/milestones';
import type { Tables } from './tables';

type Boards = Kysely<Pick<Tables, 'bests' | 'milestones' | 'runs'>>;

/** Moves a best to a board, unless the player has a better one there. */
async function move(db: Boards, best: Tables['bests'], board: string): Promise<void> {
  await db
    .deleteFrom('bests')
    .where('account_id', '=', best.account_id)
    .where('board', '=', best.board)
    .execute();
  await db
    .insertInto('bests')
    .values({ ...best, board })
    .onConflict((conflict) =>
      conflict
        .columns(['account_id', 'board'])
        .doUpdateSet({ ...best, board })
        .where(
          sql<boolean>`(excluded.negated_score, excluded.achieved_at) < (bests.negated_score, bests.achieved_at)`,
        ),
    )
    .execute();
}

async function setMilestones(db: Boards, board: string): Promise<void> {
  await db.deleteFrom('milestones').where('board', '=', board).execute();
  await sql`
    insert into milestones (board, negated_score, achieved_at, run_id, ahead)
    select * from (
      select board, negated_score, achieved_at, run_id,
        row_number() over (order by negated_score, achieved_at, run_id) - 1 as ahead
      from bests where board = ${board}
    ) as places
    where ahead > 0 and ahead % ${sql.lit(STRIDE)} = 0`.execute(db);
}

export async function mergeBoardsSplitByLooks(db: Boards): Promise<void> {
  const bests = await db
    .selectFrom('bests')
    .innerJoin('runs', 'runs.id', 'bests.run_id')
    .selectAll('bests')
    .select(['config', 'seed'])
    .where('game', '=', 'kuvid')
    .where((row) => row('config', 'like', '%"linear"%').or('config', 'like', '%Spin":true%'))
    .execute();
  const changed = new Set<string>();
  for (const { config, seed, ...best } of bests) {
    const rules = { rulesVersion: 1, config: JSON.parse(config) as AnyConfig };
    const isForAnySeed = best.board === boardId(idKey(games.kuvid, rules), undefined);
    const board = boardId(boardKey(games.kuvid, rules), isForAnySeed ? undefined : seed);
    await move(db, best, board);
    changed.add(best.board).add(board);
  }
  for (const board of changed) await setMilestones(db, board);
}
