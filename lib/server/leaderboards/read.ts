import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import { BOARD_PAGE, type Leaderboard, type Prospect, type Standing } from '@/lib/formats/api';
import type { Terms } from '@/lib/formats/config-link';
import { boardKey } from '@/lib/formats/runs';
import { database } from '../database/database';
import type { Database, Place } from '../database/tables';
import { boardId } from './entries';
import { entriesAfter, rankOf } from './milestones';

async function standings(
  db: Database,
  game: GameDefinition,
  places: Place[],
  firstRank: number,
): Promise<Standing[]> {
  if (places.length === 0) return [];
  const ids = places.map(({ run_id }) => run_id);
  const runs = await db
    .selectFrom('runs')
    .innerJoin('accounts', 'accounts.id', 'runs.account_id')
    .select(['runs.id', 'name', 'score', 'config'])
    .where('runs.id', 'in', ids)
    .execute();
  return places.flatMap(({ run_id, achieved_at }, index) => {
    const run = runs.find(({ id }) => id === run_id);
    // Its account has been deleted this very moment.
    if (!run) return [];
    const style = game.style?.describe(JSON.parse(run.config) as AnyConfig) || undefined;
    const { name: player, score } = run;
    return { rank: firstRank + index, player, score, run: run_id, achievedAt: achieved_at, style };
  });
}

export async function readProspect(
  game: GameDefinition,
  terms: Terms,
  score: number,
  accountId: string | undefined,
): Promise<Prospect> {
  const db = await database();
  const board = boardId(boardKey(game, terms), terms.seed);
  const rankAt = (negated_score: number, achieved_at: number): Promise<number> =>
    rankOf(db, { board, negated_score, achieved_at, run_id: '' });
  // Of equal scores the first to arrive ranks higher, and only a higher score is a rival's.
  const [rank, of, firstNotBetter] = await Promise.all([
    rankAt(0 - score, Number.MAX_VALUE),
    rankAt(Number.MAX_VALUE, 0),
    rankAt(0 - score, 0),
  ]);
  const skipped = Math.max(0, firstNotBetter - 3);
  const better = await entriesAfter(db, board, skipped, firstNotBetter - 1 - skipped);
  const index = better.findLastIndex(({ account_id }) => account_id !== accountId);
  const [rival = null] = await standings(db, game, better.slice(index, index + 1), skipped + index + 1);
  return { rank, of, rival };
}

export async function readBoard(
  game: GameDefinition,
  terms: Terms,
  page: number,
  accountId: string | undefined,
): Promise<Leaderboard> {
  const db = await database();
  const board = boardId(boardKey(game, terms), terms.seed);
  const skipped = (page - 1) * BOARD_PAGE;
  const places = await entriesAfter(db, board, skipped, BOARD_PAGE + 1);
  const own =
    accountId &&
    (await db
      .selectFrom('bests')
      .selectAll()
      .where((row) => row.and({ board, account_id: accountId }))
      .executeTakeFirst());
  const [you = null] = own ? await standings(db, game, [own], await rankOf(db, own)) : [];
  return {
    entries: await standings(db, game, places.slice(0, BOARD_PAGE), skipped + 1),
    hasMore: places.length > BOARD_PAGE,
    you,
  };
}
