import { DELETED_PLAYER } from '@/lib/formats/runs';
import { lockAccount } from '../accounts/quota';
import type { Database } from '../database/tables';
import { nextRunNumber } from './store';

/** Takes an account's name out of its rivals' runs. Each gets a new number, so that their devices fetch it again. */
export async function forgetRival(db: Database, accountId: string): Promise<void> {
  const runs = await db
    .selectFrom('runs')
    .select(['id', 'account_id', 'race'])
    .where('rival_id', '=', accountId)
    .orderBy('account_id')
    .orderBy('number')
    .execute();
  for (const { id, account_id: owner, race } of runs) {
    await lockAccount(db, owner);
    const nameless = JSON.stringify({ ...(JSON.parse(race ?? '{}') as object), rival: DELETED_PLAYER });
    const number = await nextRunNumber(db, owner);
    await db
      .updateTable('runs')
      .set({ race: nameless, rival_id: null, number })
      .where('id', '=', id)
      .execute();
  }
}
