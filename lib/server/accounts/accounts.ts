import { randomUUID } from 'node:crypto';
import { nameKey, playerName } from '@/lib/formats/accounts';
import { type Account, ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';
import { leaveBoards } from '../leaderboards/entries';
import { digest, hashPassword, matchesPassword, newRecoveryCode, readCode } from './passwords';
import { changeAccount } from './quota';
import { countAttempt, guess } from './throttle';

export type AccountRow = Tables['accounts'];

const nameTaken = (): ApiError => new ApiError(409, 'name_taken', 'That name is taken. Pick another.');

export function describeAccount({ id, name, password }: AccountRow): Account {
  return { id, name, hasPassword: password !== null };
}

export async function findAccount(by: 'id' | 'name_key', value: string): Promise<AccountRow | undefined> {
  return (await database()).selectFrom('accounts').selectAll().where(by, '=', value).executeTakeFirst();
}

async function findByName(typed: string): Promise<AccountRow | undefined> {
  const name = playerName.safeParse(typed).data;
  return name === undefined ? undefined : findAccount('name_key', nameKey(name));
}

/** Gives nothing if the name is taken. */
export function insertAccount(
  db: Database,
  fields: Pick<AccountRow, 'name' | 'password' | 'recovery'>,
): Promise<AccountRow | undefined> {
  return db
    .insertInto('accounts')
    .values({
      ...fields,
      id: randomUUID(),
      name_key: nameKey(fields.name),
      version: 1,
      created_at: Date.now(),
    })
    .onConflict((conflict) => conflict.column('name_key').doNothing())
    .returningAll()
    .executeTakeFirst();
}

export async function signUp(
  name: string,
  password: string,
  address: string,
): Promise<Account & { recoveryCode: string }> {
  await countAttempt(['sign-ups from', address], 500);
  const { recoveryCode, hash } = newRecoveryCode();
  const fields = { name, password: await hashPassword(password), recovery: hash };
  const account = await insertAccount(await database(), fields);
  if (!account) throw nameTaken();
  return { ...describeAccount(account), recoveryCode };
}

export async function checkPassword(name: string, password: string, address: string): Promise<AccountRow> {
  const account = await findByName(name);
  const isRight = await guess('password', name, address, () => matchesPassword(password, account?.password));
  if (!account || !isRight) throw new ApiError(403, 'wrong_password', 'That name and password do not match.');
  return account;
}

/** Ends every sign-in, and replaces the recovery code, which whoever knew the old password may have seen. */
export async function setPassword(
  { id, version }: AccountRow,
  password: string,
): Promise<{ account: AccountRow; recoveryCode: string }> {
  const { recoveryCode, hash } = newRecoveryCode();
  const fields = { password: await hashPassword(password), recovery: hash, version: version + 1 };
  const account = await (
    await database()
  )
    .updateTable('accounts')
    .set(fields)
    .where('id', '=', id)
    .where('version', '=', version)
    .returningAll()
    .executeTakeFirst();
  if (!account) throw new ApiError(409, 'stale', 'The password was changed meanwhile.');
  return { account, recoveryCode };
}

export async function checkRecoveryCode(name: string, code: string, address: string): Promise<AccountRow> {
  const account = await findByName(name);
  const isRight = await guess(
    'recovery code',
    name,
    address,
    async () => account?.recovery === digest(readCode(code)),
  );
  if (!account || !isRight)
    throw new ApiError(403, 'wrong_code', 'That name and recovery code do not match.');
  return account;
}

export async function renameAccount(account: AccountRow, name: string): Promise<Account> {
  const db = await database();
  try {
    await db
      .updateTable('accounts')
      .set({ name, name_key: nameKey(name) })
      .where('id', '=', account.id)
      .execute();
  } catch (error) {
    throw (await findByName(name)) ? nameTaken() : error;
  }
  return describeAccount({ ...account, name });
}

/** Its saves, runs and places on leaderboards go with it. */
export async function deleteAccount({ id }: AccountRow): Promise<void> {
  await changeAccount(id, async (db) => {
    await leaveBoards(db, id);
    await db.deleteFrom('accounts').where('id', '=', id).execute();
  });
}
