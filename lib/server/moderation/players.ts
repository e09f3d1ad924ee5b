import { nameKey } from '@/lib/formats/accounts';
import { type AccountRow, insertAccount, nameTaken, renameAccount } from '../accounts/accounts';
import { hashRecoveryCode, randomRecoveryCode } from '../accounts/passwords';
import { changeAccount } from '../database/quota';
import { database } from '../database/database';
import { leaveBoards, refillBoards } from '../leaderboards/entries';
import { renameRival } from '../runs/rivals';

export interface FoundPlayer extends Pick<AccountRow, 'id' | 'name' | 'created_at' | 'suspended_at'> {
  runs: number;
}

/** Those with this id, or with this text in their name. */
export async function findPlayers(typed: string, limit: number): Promise<FoundPlayer[]> {
  const db = await database();
  const key = nameKey(typed);
  const players = await db
    .selectFrom('accounts')
    .select(['id', 'name', 'created_at', 'suspended_at'])
    .select((row) =>
      row
        .selectFrom('runs')
        .select(({ fn }) => fn.countAll().as('count'))
        .whereRef('account_id', '=', 'accounts.id')
        .as('runs'),
    )
    .where((row) =>
      // Not LIKE, to which % and _ in a name would mean something.
      row(
        row.fn('replace', ['name_key', row.val(key), row.val('')]),
        key ? '<>' : '=',
        row.ref('name_key'),
      ).or('id', '=', key),
    )
    .orderBy('name_key')
    .limit(limit)
    .execute();
  return players.map((player) => ({ ...player, runs: Number(player.runs) }));
}

/** An account with no password yet. Gives the recovery code with which its player sets one. */
export async function addPlayer(name: string): Promise<string> {
  const code = randomRecoveryCode();
  if (!(await insertAccount(await database(), { name, password: null, recovery: hashRecoveryCode(code) })))
    throw nameTaken();
  return code;
}

/** Unlike a player's own change of name, this reaches their rivals' histories. */
export async function renamePlayer(account: AccountRow, name: string): Promise<void> {
  await renameAccount(account, name);
  await changeAccount(account.id, (db) => renameRival(db, account.id, name));
}

export function setSuspended({ id }: AccountRow, isSuspended: boolean): Promise<void> {
  return changeAccount(id, async (db) => {
    await db
      .updateTable('accounts')
      .set({ suspended_at: isSuspended ? Date.now() : null })
      .where('id', '=', id)
      .execute();
    await (isSuspended ? leaveBoards(db, id) : refillBoards(db, id));
  });
}

export async function replaceRecoveryCode({ id }: AccountRow): Promise<string> {
  const code = randomRecoveryCode();
  await (
    await database()
  )
    .updateTable('accounts')
    .set({ recovery: hashRecoveryCode(code), spent_recovery: null })
    .where('id', '=', id)
    .execute();
  return code;
}
