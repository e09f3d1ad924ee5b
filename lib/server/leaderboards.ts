import type { AnyConfig, GameDefinition } from '@/game/engine/definition';
import { BOARD_PAGE, type Leaderboard, type RunSummary, type Standing } from '@/lib/formats/api';
import type { Setup } from '@/lib/formats/config-link';
import { boardKey } from '@/lib/formats/runs';
import { digest } from './accounts/passwords';
import { database } from './database/database';
import type { Database } from './database/tables';

/** Hashed, since a key may be longer than PostgreSQL can index. */
function boardId(key: string, seed: number | undefined): string {
  return digest(`${key}#${seed ?? 'any'}`);
}

/** Enters a run on the board for any seed, and on its own seed's. */
export async function enterBoards(
  db: Database,
  accountId: string,
  key: string,
  run: RunSummary,
): Promise<void> {
  const entry = { score: run.score, achieved_at: Date.now(), run_id: run.id };
  await db
    .insertInto('bests')
    .values(
      [undefined, run.seed].map((seed) => ({ ...entry, board: boardId(key, seed), account_id: accountId })),
    )
    .onConflict((conflict) =>
      conflict.columns(['account_id', 'board']).doUpdateSet(entry).where('bests.score', '<', run.score),
    )
    .execute();
}

/** Of equal scores, the one that reached the server first ranks higher. */
export async function readBoard(
  game: GameDefinition,
  { config, seed }: Setup,
  page: number,
  accountId: string | undefined,
): Promise<Leaderboard> {
  const key = boardKey(game, { config, rulesVersion: game.rulesVersion });
  const bests = (await database()).selectFrom('bests').where('board', '=', boardId(key, seed));
  const named = bests
    .innerJoin('accounts', 'accounts.id', 'bests.account_id')
    .select(['accounts.name as player', 'score', 'run_id as run', 'achieved_at as achievedAt'])
    .select((row) =>
      row.selectFrom('runs').select('config').whereRef('runs.id', '=', 'bests.run_id').as('played'),
    );
  const rank = (
    place: number,
    { played, ...row }: Omit<Standing, 'rank'> & { played: string | null },
  ): Standing => ({
    rank: place,
    ...row,
    style: game.style?.describe(JSON.parse(played ?? '{}') as AnyConfig),
  });
  const skipped = (page - 1) * BOARD_PAGE;
  const rows = await named
    .orderBy('score', 'desc')
    .orderBy('achieved_at')
    .orderBy('run_id')
    .limit(BOARD_PAGE + 1)
    .offset(skipped)
    .execute();

  const rankOf = async ({ score, achievedAt, run }: Omit<Standing, 'rank'>): Promise<number> => {
    const { ahead } = await bests
      .select(({ fn }) => fn.countAll().as('ahead'))
      .where('score', '>=', score)
      .where((row) =>
        row('score', '>', score).or(
          row(row.refTuple('achieved_at', 'run_id'), '<', row.tuple(achievedAt, run)),
        ),
      )
      .executeTakeFirstOrThrow();
    return Number(ahead) + 1;
  };
  const own = accountId && (await named.where('account_id', '=', accountId).executeTakeFirst());
  return {
    entries: rows.slice(0, BOARD_PAGE).map((row, index) => rank(skipped + index + 1, row)),
    hasMore: rows.length > BOARD_PAGE,
    you: own ? rank(await rankOf(own), own) : null,
  };
}
