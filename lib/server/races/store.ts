import type { Log } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import type { Side } from '@/lib/formats/races';
import { randomCode } from '../accounts/passwords';
import { database } from '../database/database';
import type { Database } from '../database/tables';
import { isRacing, type Room } from './room';
import { watch } from './round';

const IDLE_MINUTES = 30;
/** An expired room's code is kept this long, so that its link can say what became of it. */
const REMEMBERED_MS = 7 * 86_400_000;

export interface Stored {
  room: Room;
  version: number;
}

function unpack(row: { room: string | null; version: number } | undefined): Stored {
  if (!row) throw new ApiError(404, 'not_found', 'No room has this code. The link may be cut short.');
  if (!row.room)
    throw new ApiError(410, 'expired', `This room has expired: it was idle for ${IDLE_MINUTES} minutes.`);
  return { room: JSON.parse(row.room) as Room, version: row.version };
}

export async function insertRoom(room: Room): Promise<string> {
  const code = randomCode(8);
  const row = { code, version: 1, racing: 0 as const, touched_at: Date.now(), room: JSON.stringify(room) };
  await (await database()).insertInto('rooms').values(row).execute();
  return code;
}

export async function readRoom(code: string): Promise<Stored> {
  const db = await database();
  return unpack(
    await db.selectFrom('rooms').select(['room', 'version']).where('code', '=', code).executeTakeFirst(),
  );
}

/** Changes a room in place, after any other change to it on any instance. */
export async function changeRoom<Result>(
  code: string,
  change: (room: Room, now: number, db: Database) => Result | Promise<Result>,
): Promise<Stored & { result: Result }> {
  return (await database()).transaction().execute(async (db) => {
    const row = db.updateTable('rooms').where('code', '=', code);
    const locked = row.set((old) => ({ version: old('version', '+', 1) })).returning(['room', 'version']);
    const { room, version } = unpack(await locked.executeTakeFirst());
    const now = Date.now();
    if (isRacing(room)) watch(room.round, now);
    const result = await change(room, now, db);
    await row.set({ room: JSON.stringify(room), racing: isRacing(room) ? 1 : 0, touched_at: now }).execute();
    return { room, version, result };
  });
}

/** One seat's log in one round. */
interface LogKey {
  code: string;
  round: number;
  side: Side;
}

export async function appendLog(
  db: Database,
  key: LogKey,
  throughTick: number,
  commands: Log,
): Promise<void> {
  if (commands.length === 0) return;
  await db
    .insertInto('batches')
    .values({ ...key, through_tick: throughTick, commands: JSON.stringify(commands) })
    .execute();
}

/** Both ticks are ends of batches. */
export async function readLog(
  { code, round, side }: LogKey,
  fromTick: number,
  throughTick: number,
): Promise<Log> {
  if (fromTick >= throughTick) return [];
  const rows = await (
    await database()
  )
    .selectFrom('batches')
    .select('commands')
    .where((row) => row.and({ code, round, side }))
    .where('through_tick', '>', fromTick)
    .where('through_tick', '<=', throughTick)
    .orderBy('through_tick')
    .execute();
  return rows.flatMap(({ commands }) => JSON.parse(commands) as Log);
}

export async function quietRaces(since: number): Promise<string[]> {
  const db = await database();
  const rows = await db
    .selectFrom('rooms')
    .select('code')
    .where('racing', '=', 1)
    .where('touched_at', '<', since)
    .execute();
  return rows.map(({ code }) => code);
}

export async function clearIdleRooms(now: number): Promise<void> {
  const db = await database();
  await db
    .deleteFrom('rooms')
    .where('racing', '=', 0)
    .where('touched_at', '<', now - REMEMBERED_MS)
    .execute();
  await db
    .updateTable('rooms')
    .set({ room: null })
    .where('racing', '=', 0)
    .where('touched_at', '<', now - IDLE_MINUTES * 60_000)
    .where('room', 'is not', null)
    .execute();
  await db
    .deleteFrom('batches')
    .where('code', 'in', db.selectFrom('rooms').select('code').where('room', 'is', null))
    .execute();
}
