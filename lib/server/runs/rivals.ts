import type { RaceSummary } from '@/lib/formats/api';

import { lockAccount } from '../database/quota';
import type { Database } from '../database/tables';
import { nextRunNumber } from './store';

/**
 * Changes an account's name in its rivals' runs or, with no new name, takes the account out of them. Each gets a new
 * number, so that their devices fetch it again.
 */
export async function renameRival(db: Database, accountId: string, newName?: string): Promise<void> {
  const runs = await db
    .selectFrom('runs')
    .select(['id', 'account_id', 'race', 'rival_id'])
    .where('rival_id', 'is not', null)
    .where('rival_id', 'like', `%${accountId}%`)
    .orderBy('account_id')
    .orderBy('number')
    .execute();
  for (const { id, account_id: owner, race, rival_id: rivalIds } of runs) {
    await lockAccount(db, owner);
    const ids = rivalIds?.split(',') ?? [];
    const known = JSON.parse(race ?? '{}') as RaceSummary;
    const names = known.names?.map((name, index) => (ids[index] === accountId ? (newName ?? null) : name));
    const renamed = JSON.stringify({ ...known, names });
    const others = ids.map((each) => (each === accountId && !newName ? '' : each));
    const number = await nextRunNumber(db, owner);
    await db
      .updateTable('runs')
      .set({ race: renamed, rival_id: others.some(Boolean) ? others.join() : null, number })
      .where('id', '=', id)
      .execute();
  }
}
