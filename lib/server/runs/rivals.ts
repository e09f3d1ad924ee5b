import type { RunSummary } from '@/lib/formats/api';
import { DELETED_PLAYER } from '@/lib/formats/runs';
import { lockAccount } from '../accounts/quota';
import type { Database } from '../database/tables';
import { nextRunNumber } from './store';

/** Takes an account's name out of its rivals' runs. Each gets a new number, so that their devices fetch it again. */
export async function forgetRival(db: Database, accountId: string): Promise<void> {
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
    const known = JSON.parse(race ?? '{}') as NonNullable<RunSummary['race']>;
    const names = known.names?.map((name, index) => (ids[index] === accountId ? DELETED_PLAYER : name));
    const nameless = JSON.stringify({
      ...known,
      names,
      rival: ids.length > 2 ? known.rival : DELETED_PLAYER,
    });
    const others = ids.map((each) => (each === accountId ? '' : each));
    const number = await nextRunNumber(db, owner);
    await db
      .updateTable('runs')
      .set({ race: nameless, rival_id: others.some(Boolean) ? others.join() : null, number })
      .where('id', '=', id)
      .execute();
  }
}
