import { randomInt } from 'node:crypto';
import { MAX_PLAYER_NAME, playerName, type SIGN_IN_REFUSALS } from '@/lib/formats/accounts';
import { database } from '../database/database';
import { allowsSignUp } from '../settings';
import { type AccountRow, insertAccount } from './accounts';

const SUFFIX_LENGTH = 5;

async function findByIdentity(provider: string, subject: string): Promise<AccountRow | undefined> {
  return (await database())
    .selectFrom('identities')
    .innerJoin('accounts', 'accounts.id', 'identities.account_id')
    .selectAll('accounts')
    .where('provider', '=', provider)
    .where('subject', '=', subject)
    .executeTakeFirst();
}

/** Why a provider's user may not sign in, if they may not. */
export async function objectionToIdentity(
  provider: string,
  subject: string,
): Promise<keyof typeof SIGN_IN_REFUSALS | undefined> {
  const known = await findByIdentity(provider, subject);
  if (known) return known.suspended_at === null ? undefined : 'suspended';
  return allowsSignUp('provider') ? undefined : 'closed';
}

/** The account of a provider's user, made at their first sign-in. It is never joined to another by name. */
export async function accountOfIdentity(
  provider: string,
  subject: string,
  wantedName: string,
): Promise<AccountRow> {
  const known = await findByIdentity(provider, subject);
  if (known) return known;

  const db = await database();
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
