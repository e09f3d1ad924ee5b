import { lockAccount } from '../database/quota';
import { database } from '../database/database';
import { leaveBoards, refillBoards } from '../leaderboards/entries';
import { nextRunNumber } from '../runs/store';

/** Takes a run from everyone who has it. On each board, its player's next best comes in its place. */
export async function removeRun(id: string): Promise<void> {
  await (await database()).transaction().execute(async (db) => {
    const rows = await db
      .selectFrom('runs')
      .select(['id', 'account_id'])
      .where((row) => row('id', '=', id).or('copy_of', '=', id))
      .orderBy('account_id')
      .execute();
    for (const { account_id } of rows) await lockAccount(db, account_id);
    for (const row of rows) {
      const number = await nextRunNumber(db, row.account_id);
      const deletion = db.deleteFrom('runs').where('id', '=', row.id).returning('account_id');
      for (const deleted of await deletion.execute()) {
        await db
          .insertInto('removed_runs')
          .values({ ...deleted, id, number })
          .execute();
        await leaveBoards(db, deleted.account_id, id);
        await refillBoards(db, deleted.account_id);
      }
    }
  });
}
