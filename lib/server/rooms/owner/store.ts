import type { Log } from '@/game/engine/recording';
import { ApiError } from '@/lib/formats/api';
import type { KnownLog, LogPiece } from '@/lib/formats/logs';
import { randomCode } from '../../codes';
import { database } from '../../database/database';
import type { Database } from '../../database/tables';
import { isPlaying, type Room } from '../rules/room';

const IDLE_MINUTES = 30;
/** An expired room's code and rounds are kept this long, so that its link can say what became of it. */
const REMEMBERED_MS = 7 * 86_400_000;

export interface Claimed {
  room: Room;
  version: number;
  logs: KnownLog[];
  /** Since it was last stored, by the wall clock. */
  idleMs: number;
}

export async function insertRoom(room: Room): Promise<string> {
  const db = await database();
  for (;;) {
    const code = randomCode(6);
    const row = { code, version: 1, racing: 0 as const, touched_at: Date.now(), room: JSON.stringify(room) };
    const insert = db
      .insertInto('rooms')
      .values(row)
      .onConflict((conflict) => conflict.column('code').doNothing());
    if (await insert.returning('code').executeTakeFirst()) return code;
  }
}

async function readLogs(db: Database, code: string, { round }: Room): Promise<KnownLog[]> {
  if (!round) return [];
  const rows = await db
    .selectFrom('batches')
    .select(['side', 'commands'])
    .where((row) => row.and({ code, round: round.number }))
    .orderBy('through_tick')
    .execute();
  return round.fields.map(({ throughTick }, index) => ({
    throughTick,
    commands: rows.flatMap(({ side, commands }) => (side === index ? (JSON.parse(commands) as Log) : [])),
  }));
}

/** Reads a room for its new owner. Raising its version shuts out any write by the owner before. */
export async function claimRoom(code: string): Promise<Claimed> {
  const db = await database();
  const row = await db
    .updateTable('rooms')
    .set((old) => ({ version: old('version', '+', 1) }))
    .where('code', '=', code)
    .returning(['room', 'version', 'touched_at'])
    .executeTakeFirst();
  if (!row) throw new ApiError(404, 'not_found', 'No room has this code. The link may be cut short.');
  if (!row.room)
    throw new ApiError(410, 'expired', `This room has expired: it was idle for ${IDLE_MINUTES} minutes.`);
  const room = JSON.parse(row.room) as Room;
  return {
    room,
    version: row.version,
    logs: await readLogs(db, code, room),
    idleMs: Math.max(0, Date.now() - row.touched_at),
  };
}

export interface Change {
  /** The version that this follows. */
  version: number;
  /** The room, as JSON. */
  text: string;
  isPlaying: boolean;
  round: number;
  /** If so, the logs of the rounds before are deleted. */
  isNewRound: boolean;
  pieces: LogPiece[];
  /** Anything else that must be stored with it. */
  also?(db: Database): Promise<void>;
}

export function changeOf(room: Room): Pick<Change, 'text' | 'isPlaying' | 'round'> {
  return { text: JSON.stringify(room), isPlaying: isPlaying(room), round: room.round?.number ?? 0 };
}

interface Write extends Pick<PromiseWithResolvers<boolean>, 'resolve' | 'reject'> {
  code: string;
  change: Change;
}

/** Those of one turn of the event loop share a transaction, since a commit costs more than all else. */
const waiting: Write[] = [];
const ROWS_AN_INSERT = 1000;

async function writeAll(db: Database, writes: Write[]): Promise<Set<Write>> {
  const written = new Set<Write>();
  for (const write of writes) {
    const { code, change } = write;
    const { numUpdatedRows } = await db
      .updateTable('rooms')
      .set({
        room: change.text,
        version: change.version + 1,
        racing: change.isPlaying ? 1 : 0,
        touched_at: Date.now(),
      })
      .where((row) => row.and({ code, version: change.version }))
      .executeTakeFirst();
    if (!numUpdatedRows) continue;
    written.add(write);
    if (change.isNewRound) await db.deleteFrom('batches').where('code', '=', code).execute();
    await change.also?.(db);
  }
  const rows = [...written].flatMap(({ code, change: { round, pieces } }) =>
    pieces.flatMap(({ throughTick, commands }, side) =>
      commands.length > 0
        ? [{ code, round, side, through_tick: throughTick, commands: JSON.stringify(commands) }]
        : [],
    ),
  );
  while (rows.length > 0) await db.insertInto('batches').values(rows.splice(0, ROWS_AN_INSERT)).execute();
  return written;
}

async function flush(): Promise<void> {
  const writes = waiting.splice(0);
  try {
    const written = await (await database()).transaction().execute((db) => writeAll(db, writes));
    for (const write of writes) write.resolve(written.has(write));
  } catch (error) {
    for (const { reject } of writes) reject(error);
  }
}

/** Tells whether the room was still this instance's to write. */
export function writeRoom(code: string, change: Change): Promise<boolean> {
  if (waiting.length === 0) setImmediate(flush);
  return new Promise((resolve, reject) => waiting.push({ code, change, resolve, reject }));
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
    .set((old) => ({ room: null, racing: 0, version: old('version', '+', 1) }))
    .where('racing', 'in', [0, 1])
    .where('touched_at', '<', now - IDLE_MINUTES * 60_000)
    .where('room', 'is not', null)
    .execute();
  await db
    .deleteFrom('batches')
    .where('code', 'in', db.selectFrom('rooms').select('code').where('room', 'is', null))
    .execute();
}
