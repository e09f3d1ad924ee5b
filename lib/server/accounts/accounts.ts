import { randomUUID } from 'node:crypto';
import { nameKey, playerName, SIGN_IN_REFUSALS } from '@/lib/formats/accounts';
import { type Account, ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import type { Database, Tables } from '../database/tables';
import { leaveBoards } from '../leaderboards/entries';
import { forgetPlayer } from '../runs/level-players';
import { renameRival } from '../runs/rivals';
import { allowsSignUp } from '../settings';
import { guess, hashing, hashPassword, hashRecoveryCode, verifyPassword } from './passwords';
import { changeAccount } from '../database/quota';
import { rates } from '../limits/rates';

export type AccountRow = Tables['accounts'];

export const nameTaken = (): ApiError => new ApiError(409, 'name_taken', 'That name is taken. Pick another.');

/** For someone who is signed in, and so has typed no name. */
export const wrongPassword = (): ApiError =>
  new ApiError(403, 'wrong_password', 'That is not your current password.');
const suspended = (): ApiError => new ApiError(403, 'suspended', SIGN_IN_REFUSALS.suspended);
const signUpsClosed = (): ApiError => new ApiError(403, 'closed', SIGN_IN_REFUSALS.closed);
const noMatch = (): ApiError => new ApiError(403, 'wrong_password', 'That name and password do not match.');

export function describeAccount({ id, name, password }: AccountRow): Account {
  return { id, name, hasPassword: password !== null };
}

export async function findAccount(by: 'id' | 'name_key', value: string): Promise<AccountRow | undefined> {
  return (await database()).selectFrom('accounts').selectAll().where(by, '=', value).executeTakeFirst();
}

export async function findByName(typed: string): Promise<AccountRow | undefined> {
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
): Promise<{ account: AccountRow; recoveryCode: string }> {
  if (!allowsSignUp('password')) throw signUpsClosed();
  await rates.signUps.spend(address);
  const { hash, recoveryCode } = await hashing.run({ address }, () => hashPassword(password));
  const fields = { name, password: hash, recovery: hashRecoveryCode(recoveryCode) };
  const account = await insertAccount(await database(), fields);
  if (!account) throw nameTaken();
  return { account, recoveryCode };
}

export async function checkPassword(
  name: string,
  password: string,
  address: string,
  refusal: () => ApiError = noMatch,
): Promise<AccountRow> {
  const account = await findByName(name);
  const isRight = await guess('password', account ?? { name }, address, () =>
    verifyPassword(password, account?.password),
  );
  if (!account || !isRight) throw refusal();
  if (account.suspended_at !== null) throw suspended();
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

/** Its saves, runs, levels, likes and places on leaderboards go with it, and so does its name from its rivals' runs. */
export async function deleteAccount({ id }: AccountRow): Promise<void> {
  await changeAccount(id, async (db) => {
    await renameRival(db, id);
    await forgetPlayer(db, id);
    await leaveBoards(db, id);
    await db.insertInto('deleted_accounts').values({ id }).execute();
    await db.deleteFrom('accounts').where('id', '=', id).execute();
  });
}

export async function wasDeleted(id: string): Promise<boolean> {
  const db = await database();
  return Boolean(
    await db.selectFrom('deleted_accounts').select('id').where('id', '=', id).executeTakeFirst(),
  );
}

/** By id: an account's name, or null if it is deleted or suspended. */
export async function namesOf(ids: string[]): Promise<Map<string, string | null>> {
  const rows = await (
    await database()
  )
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('id', 'in', ['', ...ids])
    .where('suspended_at', 'is', null)
    .execute();
  return new Map([
    ...ids.map((id) => [id, null] as const),
    ...rows.map(({ id, name }) => [id, name] as const),
  ]);
}
