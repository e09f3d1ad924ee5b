import { validate as isUuid } from 'uuid';
import type { AnyConfig } from '@/game/engine/definition';
import { ApiError, type RunPage, type RunSummary } from '@/lib/formats/api';
import { changeAccount, checkQuota } from './accounts/quota';
import type { CheckedRun } from './checks/jobs';
import { database } from './database/database';
import type { Tables } from './database/tables';
import { enterBoards } from './leaderboards/entries';

const PAGE = 500;
const SUMMARY = [
  'runs.id',
  'game',
  'rules_version as rulesVersion',
  'config',
  'seed',
  'ticks',
  'score',
  'ranked',
  'race',
  'finished_at as finishedAt',
] as const;

type Packed = Pick<Tables['runs'], 'config' | 'ranked' | 'race'>;

function readSummary<Row extends Packed>(row: Row): Omit<Row, keyof Packed> & Pick<RunSummary, keyof Packed> {
  const race = row.race ? (JSON.parse(row.race) as RunSummary['race']) : undefined;
  return { ...row, race, config: JSON.parse(row.config) as AnyConfig, ranked: row.ranked === 1 };
}

/** A run belongs to whoever uploads it first. Later uploads change nothing. */
export function addRun(
  accountId: string,
  { summary, board, recording, isUnproven }: CheckedRun,
): Promise<void> {
  const { id, game, seed, ticks, score } = summary;
  return changeAccount(accountId, async (db) => {
    const { last } = await db
      .selectFrom('runs')
      .select(({ fn }) => fn.max('number').as('last'))
      .where('account_id', '=', accountId)
      .executeTakeFirstOrThrow();
    if (await db.selectFrom('runs').select('id').where('id', '=', id).executeTakeFirst()) return;
    if (isUnproven)
      throw new ApiError(422, 'bad_recording', 'The two logs of this race do not show its result.');
    const bytes = Buffer.byteLength(recording);
    await checkQuota(db, accountId, bytes);
    const added = await db
      .insertInto('runs')
      .values({
        ...{ id, game, seed, ticks, score, bytes, recording },
        account_id: accountId,
        number: Number(last) + 1,
        rules_version: summary.rulesVersion,
        ranked: summary.ranked ? 1 : 0,
        finished_at: summary.finishedAt,
        race: summary.race ? JSON.stringify(summary.race) : null,
        config: JSON.stringify(summary.config),
      })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (added && board && summary.ranked) await enterBoards(db, accountId, board, summary);
  });
}

/** In the order of upload. */
export async function listRuns(accountId: string, after: number): Promise<RunPage> {
  const rows = await (
    await database()
  )
    .selectFrom('runs')
    .select(SUMMARY)
    .where('account_id', '=', accountId)
    .where('number', '>', after)
    .orderBy('number')
    .limit(PAGE)
    .execute();
  return { runs: rows.map(readSummary), cursor: after + rows.length, hasMore: rows.length === PAGE };
}

export async function findRun(
  id: string,
): Promise<(RunSummary & { player: string; recording: string }) | undefined> {
  if (!isUuid(id)) return undefined;
  const row = await (
    await database()
  )
    .selectFrom('runs')
    .innerJoin('accounts', 'accounts.id', 'runs.account_id')
    .select([...SUMMARY, 'accounts.name as player', 'recording'])
    .where('runs.id', '=', id.toLowerCase())
    .executeTakeFirst();
  return row && readSummary(row);
}
