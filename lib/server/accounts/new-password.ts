// Both ways to a new password are safe to repeat, since their answer holds the only copy of the new recovery code.
import { ApiError } from '@/lib/formats/api';
import { database } from '../database/database';
import { type AccountRow, findAccount, findByName, wrongPassword } from './accounts';
import { guess, hashPassword, hashRecoveryCode, verifyPassword } from './passwords';

interface Changed {
  account: AccountRow;
  recoveryCode: string;
}

/** The answer that was given when this password was set, if it is the account's. */
async function alreadySet(account: AccountRow | undefined, password: string): Promise<Changed | undefined> {
  const { recoveryCode } = (await verifyPassword(password, account?.password)) ?? {};
  const isSame = recoveryCode && hashRecoveryCode(recoveryCode) === account?.recovery;
  return isSame ? { account, recoveryCode } : undefined;
}

/** Ends every sign-in, and replaces the recovery code, which whoever knew the old password may have seen. */
async function setPassword(
  { id, version }: AccountRow,
  password: string,
  spentCode: string | null,
): Promise<Changed> {
  const { hash, recoveryCode } = await hashPassword(password);
  const db = await database();
  const account = await db
    .updateTable('accounts')
    .set({
      password: hash,
      recovery: hashRecoveryCode(recoveryCode),
      spent_recovery: spentCode,
      version: version + 1,
    })
    .where('id', '=', id)
    .where('version', '=', version)
    .returningAll()
    .executeTakeFirst();
  const changed = account
    ? { account, recoveryCode }
    : await alreadySet(await findAccount('id', id), password);
  if (!changed) throw new ApiError(409, 'stale', 'The password was changed meanwhile.');
  return changed;
}

export async function resetPassword(
  name: string,
  code: string,
  password: string,
  address: string,
): Promise<Changed> {
  const account = await findByName(name);
  const typed = hashRecoveryCode(code);
  const changed = await guess('recovery code', account ?? { name }, address, async () => {
    if (account?.recovery === typed) return setPassword(account, password, typed);
    return account?.spent_recovery === typed ? alreadySet(account, password) : undefined;
  });
  if (!changed) throw new ApiError(403, 'wrong_code', 'That name and recovery code do not match.');
  return changed;
}

export async function changePassword(
  account: AccountRow,
  current: string,
  password: string,
  address: string,
): Promise<Changed> {
  const changed = await guess('password', account, address, async () =>
    (await verifyPassword(current, account.password))
      ? setPassword(account, password, null)
      : alreadySet(account, password),
  );
  if (!changed) throw wrongPassword();
  return changed;
}

/** For a sign-in that the last change ended. If it made that change itself, it knows the new password. */
export function repeatChange(
  account: AccountRow,
  password: string,
  address: string,
): Promise<Changed | undefined> {
  return guess('password', account, address, () => alreadySet(account, password));
}
