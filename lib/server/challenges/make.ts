import { ApiError } from '@/lib/formats/api';
import { changeAccount, checkQuota, ROW_BYTES } from '../database/quota';
import { codeOf, digest, randomCode } from '../codes';
import type { RunJob } from '../replay/pools';
import type { ReadRun, SharedRun } from '../replay/run';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';
import { sealOf } from '../database/secrets';
import { makeRoomForGuest } from './guest-share';
import { findChallenge } from './read';

const CODE_LENGTH = 8;

type Row = Tables['challenges'];

async function threadOf(
  { summary, board, sky }: ReadRun,
  answers: string,
): Promise<Pick<Row, 'answers' | 'first'>> {
  const asked = await findChallenge(answers);
  const isAnySeed = sky.endsWith('#');
  if (asked.board !== board || (asked.seed !== summary.seed && !isAnySeed))
    throw new ApiError(422, 'bad_recording', 'A reply must have the rules and the seed of its challenge.');
  return { answers: asked.code, first: asked.first ?? asked.code };
}

/** A challenge that is no one's yet, and answers none. `facts` are what makes it the same as another. */
export function rowOf({ summary, board, recording, runHash }: SharedRun, facts: unknown[]): Row {
  const { id, game, seed, ticks, score } = summary;
  const [config, now] = [JSON.stringify(summary.config), Date.now()];
  return {
    code: randomCode(CODE_LENGTH),
    game,
    board,
    seed,
    ticks,
    score,
    config,
    recording,
    account_id: null,
    nickname: null,
    answers: null,
    first: null,
    key_hash: null,
    sender: null,
    run_hash: runHash,
    fingerprint: digest(JSON.stringify([id, ...facts])),
    rules_version: summary.rulesVersion,
    created_at: now,
    opened_at: now,
    bytes: Buffer.byteLength(recording + config),
  };
}

/** It takes a transaction, and gives the code. */
export async function addChallenge(db: Database, row: Row): Promise<string> {
  const known = db
    .selectFrom('challenges')
    .select('code')
    .where('code', '=', row.code)
    .where('key_hash', '=', row.key_hash);
  if (await known.executeTakeFirst()) return row.code;
  const bytes = row.bytes + ROW_BYTES;
  await (row.account_id ? checkQuota(db, row.account_id, bytes) : makeRoomForGuest(db, row.sender, bytes));
  const made = db
    .insertInto('challenges')
    .values(row)
    .onConflict((conflict) => conflict.column('fingerprint').doUpdateSet({ opened_at: row.opened_at }));
  return (await made.returning('code').executeTakeFirstOrThrow()).code;
}

/** Checks a run and gives it a code. A guest has no account. */
export async function makeChallenge(
  { accountId, address }: { accountId?: string; address: string },
  body: string,
  runJob: RunJob,
): Promise<string> {
  const run = await runJob('readChallenge', body);
  const { name, key } = run;
  const thread =
    run.answers === undefined ? { answers: null, first: null } : await threadOf(run, run.answers);
  await runJob('replayRun', run.recording);

  const row = {
    ...rowOf(run, [accountId, accountId ?? name, thread.answers]),
    ...thread,
    // From the key, so that a challenge which a restore has lost comes back under its old link.
    ...(key && {
      code: codeOf(Buffer.from(digest(`code ${key}`), 'base64url').subarray(0, CODE_LENGTH)),
      key_hash: digest(key),
    }),
    sender: await sealOf(`address ${address}`),
    account_id: accountId ?? null,
    nickname: accountId ? null : (name ?? null),
  };
  const add = (db: Database): Promise<string> => addChallenge(db, row);
  return accountId ? changeAccount(accountId, add) : (await database()).transaction().execute(add);
}
