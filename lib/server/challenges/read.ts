import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { AnyConfig } from '@/game/engine/definition';
import { ApiError } from '@/lib/formats/api';
import {
  type Challenge,
  type ChallengeEntry,
  GUEST_CHALLENGE_DAYS,
  type MadeChallenge,
} from '@/lib/formats/challenges';
import { readCode } from '@/lib/formats/typed';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';

const DAY_MS = 86_400_000;
const MOST_LISTED = 200;
/** Enough for a class, and too few to push everyone else's off the list. */
const REPLIES_AN_ADDRESS = 50;

type Row = ExpressionBuilder<Tables, 'challenges'>;

/** A guest's challenge that was last opened before this is gone. */
export const oldestKept = (): number => Date.now() - GUEST_CHALLENGE_DAYS * DAY_MS;

const isKept = (row: Row): Expression<SqlBool> =>
  row('challenges.account_id', 'is not', null).or('opened_at', '>=', oldestKept());
export const noSuchChallenge = (): ApiError =>
  new ApiError(
    404,
    'not_found',
    `No challenge has this link. It may be cut short or removed, or be a guest’s that no one has opened for ${GUEST_CHALLENGE_DAYS} days.`,
  );

interface EntryRow extends Pick<
  Tables['challenges'],
  'code' | 'score' | 'nickname' | 'account_id' | 'run_hash' | 'answers' | 'first'
> {
  player: string | null;
}

/** The challenges that anyone can see. */
function visible(db: Database): SelectQueryBuilder<Tables, 'challenges', EntryRow> {
  return db
    .selectFrom('challenges')
    .leftJoin('accounts', 'accounts.id', 'challenges.account_id')
    .select([
      'code',
      'score',
      'nickname',
      'account_id',
      'run_hash',
      'answers',
      'first',
      'accounts.name as player',
    ])
    .where('suspended_at', 'is', null)
    .where(isKept) as unknown as SelectQueryBuilder<Tables, 'challenges', EntryRow>;
}

/** The replies to a challenge and to those, best first. A run that has been sent back more than once counts as its first. */
async function repliesTo(db: Database, code: string): Promise<EntryRow[]> {
  const thread = visible(db).where((row) => row('first', '=', code).or('answers', '=', code));
  const ranked = thread.select(({ fn }) =>
    fn
      .agg<number>('row_number')
      .over((same) => same.partitionBy('run_hash').orderBy('challenges.created_at'))
      .as('copy'),
  );
  const firsts = db
    .selectFrom(ranked.select(['challenges.created_at', 'sender']).as('replies'))
    .selectAll()
    .select(({ fn }) =>
      fn
        .agg<number>('row_number')
        .over((same) => same.partitionBy('sender').orderBy('score', 'desc'))
        .as('place'),
    )
    .where('copy', '=', 1);
  return db
    .selectFrom(firsts.as('firsts'))
    .selectAll()
    .where((row) => row('place', '<=', REPLIES_AN_ADDRESS).or('sender', 'is', null))
    .orderBy('score', 'desc')
    .orderBy('created_at')
    .limit(MOST_LISTED)
    .execute();
}

function entryOf({ code, score, nickname, player }: EntryRow): ChallengeEntry {
  return { code, name: player ?? nickname ?? 'A guest', isGuest: player === null, score };
}

/** It takes a code as it was typed or pasted, and throws a 404 if there is none. */
export async function findChallenge(typed: string): Promise<Challenge & { board: string; bytes: number }> {
  const code = readCode(typed);
  const db = await database();
  const row = await visible(db)
    .select(['game', 'rules_version as rulesVersion', 'config', 'board', 'seed', 'ticks', 'bytes'])
    .where('code', '=', code)
    .executeTakeFirstOrThrow(noSuchChallenge);
  const answers = await repliesTo(db, code);
  const { game, rulesVersion, board, seed, ticks, bytes } = row;
  return {
    ...entryOf(row),
    game,
    rulesVersion,
    board,
    seed,
    ticks,
    bytes,
    config: JSON.parse(row.config) as AnyConfig,
    first: row.first ?? undefined,
    answers: answers.map(entryOf),
  };
}

/** Opening a challenge keeps it and its replies for longer. */
export async function openChallenge(typed: string): ReturnType<typeof findChallenge> {
  const challenge = await findChallenge(typed);

  const codes = [challenge, ...challenge.answers].map(({ code }) => code);
  const db = await database();
  // The first time and then once a day, so that reading is seldom writing. It does not wait for that, or fail with it.
  const isStale = (row: Row): Expression<SqlBool> =>
    row('opened_at', '<', Date.now() - DAY_MS).or('opened_at', '<=', row.ref('created_at'));
  const stale = await db
    .selectFrom('challenges')
    .select('code')
    .where('code', 'in', codes)
    .where(isStale)
    .execute();
  if (stale.length > 0)
    db.updateTable('challenges')
      .set({ opened_at: Date.now() + 1 })
      .where('code', 'in', codes)
      .where(isStale)
      .execute()
      .catch(() => {});
  return challenge;
}

export async function recordingOfChallenge(code: string): Promise<string> {
  const rows = (await database()).selectFrom('challenges').select('recording').where('code', '=', code);
  return (await rows.executeTakeFirstOrThrow(noSuchChallenge)).recording;
}

/** An account's challenges, and those with the codes that a guest's browser has kept. Newest first. */
export async function listChallenges(
  accountId: string | undefined,
  codes: string[],
): Promise<MadeChallenge[]> {
  const db = await database();
  const named = codes.slice(0, MOST_LISTED).map(readCode);
  const rows = await visible(db)
    .select('game')
    .where((row) => row('account_id', '=', accountId ?? '').or('code', 'in', ['', ...named]))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('levels').select('levels.code').whereRef('levels.code', '=', 'challenges.code'))),
    )
    .orderBy('challenges.created_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
  const isOwn = (row: EntryRow): boolean => row.account_id === accountId;
  const listed: MadeChallenge[] = [];
  for (const row of rows) {
    // SQLite answers without a turn of the event loop, so other requests get theirs here.
    await nextTurn();
    const replies = await repliesTo(db, row.code);
    const repliesByOthers = replies.filter((reply) => !isOwn(reply) && !named.includes(reply.code)).length;
    const { code, game, score } = row;
    listed.push({ code, game, score, replies: replies.length, repliesByOthers, isOwn: isOwn(row) });
  }
  return listed;
}
