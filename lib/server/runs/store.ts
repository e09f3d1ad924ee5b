import { randomUUID } from 'node:crypto';
import { type SelectQueryBuilder, sql } from 'kysely';
import { validate as isUuid } from 'uuid';
import type { AnyConfig } from '@/game/engine/definition';
import { ApiError, type RunPage, type RunSummary } from '@/lib/formats/api';
import { changeAccount, checkQuota, ROW_BYTES } from '../database/quota';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';
import { enterBoards } from '../leaderboards/entries';

import { countRun } from './level-players';
import { shareOfFields } from './round-fields';

const PAGE = 500;

/** The id that players see, which a copy shares with the run that came first. */
export const RUN_ID = sql<string>`coalesce(runs.copy_of, runs.id)`.as('id');

const SUMMARY = [
  RUN_ID,
  'game',
  'rules_version as rulesVersion',
  'config',
  'seed',
  'ticks',
  'score',
  'ranked',
  'won',
  'race',
  'copy_of',
  'finished_at as finishedAt',
] as const;

type Packed = Pick<Tables['runs'], 'config' | 'ranked' | 'won' | 'race' | 'copy_of'>;
type Unpacked = Pick<RunSummary, 'config' | 'ranked' | 'isWon' | 'race' | 'isCopy'>;

function readSummary<Row extends Packed>({
  config,
  ranked,
  won,
  race,
  copy_of,
  ...rest
}: Row): Omit<Row, keyof Packed> & Unpacked {
  return {
    ...rest,
    config: JSON.parse(config) as AnyConfig,
    ranked: ranked === 1,
    isWon: won ? true : undefined,
    race: race ? (JSON.parse(race) as RunSummary['race']) : undefined,
    isCopy: copy_of ? true : undefined,
  };
}

/** Every account's row of a run: this account's first, and then that of whoever had it first. */
function rowsOf(
  db: Database,
  id: string,
  accountId: string = '',
): SelectQueryBuilder<Tables, 'runs', object> {
  return db
    .selectFrom('runs')
    .where((row) => row('runs.id', '=', id).or('copy_of', '=', id))
    .orderBy((row) => row('account_id', '<>', accountId))
    .orderBy((row) => row('copy_of', 'is not', null))
    .limit(1);
}

/** Call it with the account locked. Numbers follow the clock, so none is given again after a backup is restored. */
export async function nextRunNumber(db: Database, accountId: string): Promise<number> {
  const lasts = (['runs', 'removed_runs'] as const).map((table) =>
    db
      .selectFrom(table)
      .select(({ fn }) => fn.max('number').as('last'))
      .where('account_id', '=', accountId)
      .as(table),
  );
  const last = await db.selectNoFrom(lasts).executeTakeFirstOrThrow();
  return Math.max(Number(last.runs) + 1, Number(last.removed_runs) + 1, Date.now());
}

export interface NewRun {
  summary: RunSummary;
  recording: string;
  board?: string;
  sky?: string;
  /** Of a room's round: as the `rival_id` column has them. */
  rivalIds?: string;
  /** Of a round whose fields are stored once, and how many accounts are known to share them. */
  roundId?: string;
  sharers?: number;
}

/**
 * A run's place on the boards goes to whoever uploads it first. Another account that has the very same run keeps a
 * copy, which is on no board. Adding a run to an account again changes nothing.
 */
export function addRun(
  accountId: string,
  { summary, board, sky, recording, rivalIds, roundId, sharers = 1 }: NewRun,
): Promise<{ isCopy: boolean }> {
  const { id, game, seed, ticks, score } = summary;
  return changeAccount(accountId, async (db) => {
    const known = await rowsOf(db, id, accountId).select(['account_id', 'copy_of']).executeTakeFirst();
    if (sky && !summary.race) await countRun(db, accountId, sky, summary);
    if (known?.account_id === accountId) return { isCopy: known.copy_of !== null };
    if (await db.selectFrom('removed_runs').select('id').where('id', '=', id).executeTakeFirst())
      throw new ApiError(422, 'removed', 'This site’s host has removed this run.');
    const arrivedAt = Date.now();
    const config = JSON.stringify(summary.config);
    const share = roundId ? await shareOfFields(db, roundId, sharers) : 0;
    const bytes = Buffer.byteLength(recording) + Buffer.byteLength(config) + share;
    await checkQuota(db, accountId, bytes + ROW_BYTES);
    const row = {
      game,
      seed,
      ticks,
      score,
      bytes,
      config,
      recording,
      account_id: accountId,
      number: await nextRunNumber(db, accountId),
      rules_version: summary.rulesVersion,
      ranked: summary.ranked ? 1 : 0,
      won: summary.isWon ? 1 : null,
      finished_at: summary.finishedAt,
      race: summary.race ? JSON.stringify(summary.race) : null,
      rival_id: rivalIds,
      round_id: roundId,
      arrived_at: arrivedAt,
    } as const;
    // Another account may be adding it this very moment.
    const first = db
      .insertInto('runs')
      .values({ ...row, id })
      .onConflict((conflict) => conflict.column('id').doNothing());
    const isCopy = Boolean(known) || !(await first.returning('id').executeTakeFirst());
    if (isCopy)
      await db
        .insertInto('runs')
        .values({ ...row, id: randomUUID(), copy_of: id })
        .execute();
    else if (board && summary.ranked) await enterBoards(db, accountId, board, { ...summary, arrivedAt });
    return { isCopy };
  });
}

/** In the order of upload. A run that has changed or been removed comes again. */
export async function listRuns(accountId: string, after: number): Promise<RunPage> {
  const db = await database();
  const rows = await db
    .selectFrom('runs')
    .select([...SUMMARY, 'number'])
    .where('account_id', '=', accountId)
    .where('number', '>=', after)
    .orderBy('number')
    .limit(PAGE)
    .execute();
  const hasMore = rows.length === PAGE;
  const removals = await db
    .selectFrom('removed_runs')
    .select(['id', 'number'])
    .where('account_id', '=', accountId)
    .where('number', '>=', after)
    .where('number', '<=', hasMore ? (rows.at(-1)?.number ?? 0) : Number.MAX_SAFE_INTEGER)
    .execute();
  const numbers = [...rows, ...removals].map(({ number }) => number);
  const isNew = ({ number }: { number: number }): boolean => number > after;
  const removed = removals.filter(isNew).map(({ id }) => id);
  return {
    runs: rows.filter(isNew).map((row) => ({ ...readSummary(row), number: undefined })),
    cursor: Math.max(after, ...numbers),
    hasMore,
    ...(removed.length > 0 && { removed }),
    ...(after > 0 && !numbers.includes(after) && { isStale: true }),
  };
}

/** `viewerId` gets their own copy, if they have one. */
export async function findRun(
  id: string,
  viewerId?: string,
): Promise<(RunSummary & { player: string; bytes: number }) | undefined> {
  if (!isUuid(id)) return undefined;
  const row = await rowsOf(await database(), id.toLowerCase(), viewerId)
    .innerJoin('accounts', 'accounts.id', 'runs.account_id')
    .where('suspended_at', 'is', null)
    .select([...SUMMARY, 'accounts.name as player', 'bytes'])
    .executeTakeFirst();
  return row && readSummary(row);
}

export const noSuchRun = (): ApiError =>
  new ApiError(
    404,
    'not_found',
    'No replay has this link. It may be cut short, or its player has not uploaded it.',
  );

export async function recordingOfRun(id: string, viewerId?: string): Promise<string> {
  const rows = rowsOf(await database(), id, viewerId).select('recording');
  return (await rows.executeTakeFirstOrThrow(noSuchRun)).recording;
}
