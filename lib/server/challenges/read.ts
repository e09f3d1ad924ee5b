import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { AnyConfig } from '@/game/engine/definition';
import { ApiError } from '@/lib/formats/api';
import {
  type Challenge,
  type ChallengeEntry,
  GUEST_CHALLENGE_DAYS,
  type MadeChallenge,
} from '@/lib/formats/challenges';
import { readCode } from '../accounts/passwords';
import { database } from '../database/database';
import type { Tables } from '../database/tables';

const DAY_MS = 86_400_000;
const MOST_LISTED = 200;

type Row = ExpressionBuilder<Tables, 'challenges'>;

/** A guest's challenge that was last opened before this is gone. */
export const oldestKept = (): number => Date.now() - GUEST_CHALLENGE_DAYS * DAY_MS;

const isKept = (row: Row): Expression<SqlBool> =>
  row('challenges.account_id', 'is not', null).or('opened_at', '>=', oldestKept());
const isReplyTo =
  (code: string) =>
  (row: Row): Expression<SqlBool> =>
    row('first', '=', code).or('answers', '=', code);

export const noSuchChallenge = (): ApiError =>
  new ApiError(
    404,
    'not_found',
    `No challenge has this link. It may be cut short or removed, or be a guest’s that no one has opened for ${GUEST_CHALLENGE_DAYS} days.`,
  );

function entryOf({
  code,
  score,
  nickname,
  player,
}: {
  code: string;
  score: number;
  nickname: string | null;
  player: string | null;
}): ChallengeEntry {
  return { code, name: player ?? nickname ?? '', isGuest: player === null, score };
}

/** It takes a code as it was typed or pasted. */
export async function findChallenge(typed: string): Promise<(Challenge & { board: string }) | undefined> {
  const code = readCode(typed);
  const entries = (await database())
    .selectFrom('challenges')
    .leftJoin('accounts', 'accounts.id', 'challenges.account_id')
    .select(['code', 'score', 'nickname', 'accounts.name as player'])
    .where('suspended_at', 'is', null)
    .where(isKept);
  const row = await entries
    .select(['game', 'rules_version as rulesVersion', 'config', 'board', 'seed', 'ticks', 'first'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row) return undefined;
  const answers = await entries
    .where(isReplyTo(code))
    .orderBy('score', 'desc')
    .orderBy('challenges.created_at')
    .limit(MOST_LISTED)
    .execute();
  const { game, rulesVersion, board, seed, ticks } = row;
  return {
    ...entryOf(row),
    game,
    rulesVersion,
    board,
    seed,
    ticks,
    config: JSON.parse(row.config) as AnyConfig,
    first: row.first ?? undefined,
    answers: answers.map(entryOf),
  };
}

/** Opening a challenge keeps it and its replies for longer. */
export async function openChallenge(typed: string): ReturnType<typeof findChallenge> {
  const challenge = await findChallenge(typed);
  if (!challenge) return undefined;
  const codes = [challenge, ...challenge.answers].map(({ code }) => code);
  // At most once a day, so that reading is seldom writing.
  const stale = (await database())
    .updateTable('challenges')
    .set({ opened_at: Date.now() })
    .where('code', 'in', codes)
    .where('opened_at', '<', Date.now() - DAY_MS);
  await stale.execute();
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
  const rows = await (
    await database()
  )
    .selectFrom('challenges')
    .select(['code', 'game', 'score'])
    .select((row) =>
      row
        .selectFrom('challenges as reply')
        .leftJoin('accounts', 'accounts.id', 'reply.account_id')
        .where('suspended_at', 'is', null)
        .select(({ fn }) => fn.countAll().as('count'))
        .where((reply) =>
          reply('reply.first', '=', row.ref('challenges.code')).or(
            'reply.answers',
            '=',
            row.ref('challenges.code'),
          ),
        )
        .as('replies'),
    )
    .where(isKept)
    .where((row) =>
      row('account_id', '=', accountId ?? '').or('code', 'in', [
        '',
        ...codes.slice(0, MOST_LISTED).map(readCode),
      ]),
    )
    .orderBy('created_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return rows.map((row) => ({ ...row, replies: Number(row.replies) }));
}
