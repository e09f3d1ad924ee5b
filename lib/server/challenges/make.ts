import { levelNumberOf } from '@/game/engine/campaign';
import { ApiError } from '@/lib/formats/api';
import { changeAccount, checkQuota, ROW_BYTES } from '../database/quota';
import { codeOf, digest, randomCode } from '../codes';
import type { RunJob } from '../replay/pools';
import type { ReadRun } from '../replay/run';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';
import { sealOf } from '../database/secrets';
import { makeRoomForGuest } from './guest-share';
import { findChallenge } from './read';

const CODE_LENGTH = 8;

async function threadOf(
  { summary, board }: ReadRun,
  answers: string,
): Promise<Pick<Tables['challenges'], 'answers' | 'first'>> {
  const asked = await findChallenge(answers);

  const isSameSky = asked.seed === summary.seed || levelNumberOf(asked.config) > 0;
  if (asked.board !== board || !isSameSky)
    throw new ApiError(422, 'bad_recording', 'A reply must have the rules and the seed of its challenge.');
  return { answers: asked.code, first: asked.first ?? asked.code };
}

async function store(row: Tables['challenges']): Promise<string> {
  const { account_id: accountId, bytes } = row;
  const add = async (db: Database): Promise<string> => {
    const known = db
      .selectFrom('challenges')
      .select('code')
      .where('code', '=', row.code)
      .where('key_hash', '=', row.key_hash);
    if (await known.executeTakeFirst()) return row.code;
    await (accountId
      ? checkQuota(db, accountId, bytes + ROW_BYTES)
      : makeRoomForGuest(db, row.sender, bytes + ROW_BYTES));
    const made = db
      .insertInto('challenges')
      .values(row)
      .onConflict((conflict) => conflict.column('fingerprint').doUpdateSet({ opened_at: row.opened_at }));
    return (await made.returning('code').executeTakeFirstOrThrow()).code;
  };
  return accountId ? changeAccount(accountId, add) : (await database()).transaction().execute(add);
}

/** Checks a run and gives it a code. A guest has no account. */
export async function makeChallenge(
  { accountId, address }: { accountId?: string; address: string },
  body: string,
  runJob: RunJob,
): Promise<string> {
  const run = await runJob('readChallenge', body);
  const { summary, board, recording, name, key } = run;
  if (summary.race) throw new ApiError(422, 'bad_recording', 'A race cannot be a challenge.');
  const thread =
    run.answers === undefined ? { answers: null, first: null } : await threadOf(run, run.answers);
  await runJob('replayRun', recording);
  const { id, game, seed, ticks, score } = summary;
  const now = Date.now();
  const config = JSON.stringify(summary.config);
  return store({
    game,
    board,
    seed,
    ticks,
    score,
    config,
    recording,
    ...thread,
    // From the key, so that a challenge which a restore has lost comes back under its old link.
    code: key
      ? codeOf(Buffer.from(digest(`code ${key}`), 'base64url').subarray(0, CODE_LENGTH))
      : randomCode(CODE_LENGTH),
    key_hash: key ? digest(key) : null,
    run_hash: run.runHash,
    sender: await sealOf(`address ${address}`),
    account_id: accountId ?? null,
    nickname: accountId ? null : (name ?? null),
    fingerprint: digest(JSON.stringify([id, accountId, accountId ?? name, thread.answers])),
    rules_version: summary.rulesVersion,
    created_at: now,
    opened_at: now,
    bytes: Buffer.byteLength(recording + config),
  });
}
