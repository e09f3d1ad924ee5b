// What its maker can do with a challenge.
import { ApiError } from '@/lib/formats/api';
import { readCode } from '@/lib/formats/typed';
import { digest } from '../codes';
import { changeAccount, checkQuota, ROW_BYTES } from '../database/quota';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';
import { noSuchChallenge } from './read';

/** An account shows that a challenge is its own by being signed in, and a guest by the key. */
interface Maker {
  accountId?: string;
  key?: string;
}

async function findOwn(
  db: Database,
  typed: string,
  { accountId, key }: Maker,
): Promise<Pick<Tables['challenges'], 'code' | 'account_id' | 'bytes'>> {
  const row = await db
    .selectFrom('challenges')
    .select(['code', 'account_id', 'key_hash', 'bytes'])
    .where('code', '=', readCode(typed))
    .executeTakeFirstOrThrow(noSuchChallenge);
  if (row.account_id ? row.account_id === accountId : key && row.key_hash === digest(key)) return row;
  throw new ApiError(403, 'not_yours', 'Only whoever made this can change it.');
}

/** Their replies are their makers' own, and stay. */
export async function deleteChallenges(db: Database, codes: string[]): Promise<void> {
  await db.deleteFrom('challenges').where('code', 'in', codes).execute();
  await db.updateTable('challenges').set({ first: null }).where('first', 'in', codes).execute();
}

export async function removeChallenges(codes: string[]): Promise<void> {
  await (await database()).transaction().execute((db) => deleteChallenges(db, codes));
}

export async function removeOwnChallenge(typed: string, maker: Maker): Promise<void> {
  await removeChallenges([(await findOwn(await database(), typed, maker)).code]);
}

/** Takes a guest's challenge into their account. Safe to repeat. */
export function claimChallenge(typed: string, accountId: string, key: string): Promise<void> {
  return changeAccount(accountId, async (db) => {
    const { code, account_id, bytes } = await findOwn(db, typed, { accountId, key });
    if (account_id) return;
    await checkQuota(db, accountId, bytes + ROW_BYTES);
    await db
      .updateTable('challenges')
      // With the guest's fingerprint, the same run under that nickname would lead to this account's link.
      .set({ account_id: accountId, nickname: null, fingerprint: digest(`claimed ${code}`) })
      .where('code', '=', code)
      .execute();
  });
}
