import { randomInt } from 'node:crypto';
import { MAX_PLAYER_NAME, playerName } from '@/lib/formats/accounts';
import { database } from '../database/database';
import { type AccountRow, insertAccount } from './accounts';

const SUFFIX_LENGTH = 5;

/** The account of a provider's user, made at their first sign-in. It is never joined to another by name. */
export async function accountOfIdentity(
  provider: string,
  subject: string,
  wantedName: string,
): Promise<AccountRow> {
  const db = await database();
  const known = await db
    .selectFrom('identities')
    .innerJoin('accounts', 'accounts.id', 'identities.account_id')
    .selectAll('accounts')
    .where('provider', '=', provider)
    .where('subject', '=', subject)
    .executeTakeFirst();
  if (known) return known;

  const base = playerName.safeParse(wantedName.slice(0, MAX_PLAYER_NAME - SUFFIX_LENGTH)).data ?? 'Player';
  return db.transaction().execute(async (transaction) => {
    const insert = (name: string): Promise<AccountRow | undefined> =>
      insertAccount(transaction, { name, password: null, recovery: null });
    let account = await insert(base);
    while (!account) account = await insert(`${base} ${randomInt(1000, 10_000)}`);
    await transaction
      .insertInto('identities')
      .values({ provider, subject, account_id: account.id })
      .execute();
    return account;
  });
}
