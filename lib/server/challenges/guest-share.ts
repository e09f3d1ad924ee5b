// The room that guests' challenges have on the disk.
import { ApiError } from '@/lib/formats/api';
import { ROW_BYTES } from '../database/quota';
import type { Database } from '../database/tables';
import { deleteChallenges } from './own';
import { oldestKept } from './read';

const MB = 1024 * 1024;
const SHARE_MB = { all: 256, address: 32 };

const noRoom = (cause: string): ApiError => new ApiError(413, 'quota', `${cause} Sign in to make one.`);

/** Throws unless there is room. If guests have filled it, the heaviest senders' challenges that no one has opened make way. */
export async function makeRoomForGuest(
  db: Database,
  sender: string | null,
  addedBytes: number,
): Promise<void> {
  // Writing this row makes guests' challenges wait for one another, on every instance.
  await db
    .insertInto('secrets')
    .values({ name: 'guest share', value: '' })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: '' }))
    .execute();
  await db
    .deleteFrom('challenges')
    .where('account_id', 'is', null)
    .where('opened_at', '<', oldestKept())
    .execute();

  const guests = db.selectFrom('challenges').where('account_id', 'is', null);
  const senders = await guests
    .select((row) => ['sender', row.fn.sum(row('bytes', '+', ROW_BYTES)).as('used')])
    .groupBy('sender')
    .orderBy('used', 'desc')
    .execute();
  const own = Number(senders.find((each) => each.sender === sender)?.used ?? 0) + addedBytes;
  if (own > SHARE_MB.address * MB) throw noRoom('Guests at your address have no more room for challenges.');

  let excess = senders.reduce((sum, { used }) => sum + Number(used), addedBytes) - SHARE_MB.all * MB;
  for (const heavier of senders.filter(({ used }) => Number(used) > own)) {
    if (excess <= 0) break;
    const unopened = guests.where('sender', '=', heavier.sender).whereRef('opened_at', '<=', 'created_at');
    for (const { code, bytes } of await unopened.select(['code', 'bytes']).orderBy('created_at').execute()) {
      if (excess <= 0) break;
      await deleteChallenges(db, [code]);
      excess -= bytes + ROW_BYTES;
    }
  }
  if (excess > 0) throw noRoom('This site has no more room for guests’ challenges.');
}

/** The codes of guests' challenges that were last opened, or else made, before a time. */
export async function idleGuestChallenges(
  db: Database,
  before: number,
  onlyUnopened: boolean,
): Promise<string[]> {
  const idle = db
    .selectFrom('challenges')
    .select('code')
    .where('account_id', 'is', null)
    .where('opened_at', '<=', before);
  const rows = await (onlyUnopened ? idle.whereRef('opened_at', '<=', 'created_at') : idle).execute();
  return rows.map(({ code }) => code);
}
