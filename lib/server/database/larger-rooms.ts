import { type Kysely, sql } from 'kysely';
import type { Tables } from './tables';

/** A room for two, as it was stored. */
interface OldRoom {
  game: string;
  rulesVersion: number;
  config: object;
  players: ({
    tokenHash: string;
    visit: number;
    name: string;
    accountId?: string;
    isReady: boolean;
  } | null)[];
  rounds: number;
  round: {
    number: number;
    seed: number;
    startAt: number;
    result?: { winner: number | null; reason: string };
    lanes: (Record<'seq' | 'throughTick' | 'ticks' | 'score' | 'commandCount' | 'received', number> & {
      name: string;
      accountId?: string;
      forfeit?: string;
      isOver: boolean;
      hasWon: boolean;
      sent: string[];
      dueTicks: number[];
    })[];
  } | null;
}

function convert({ game, rulesVersion, config, players, rounds, round }: OldRoom, storedAt: number): object {
  const terms = { game, rulesVersion, config, isTable: false };
  const members = players.flatMap((player, seat) => {
    const rest = { absentMs: 0, isPolling: true, isWatching: false, points: 0, lastRound: 0 };
    return player
      ? [{ ...player, ...rest, id: seat + 1, seat, kind: player.accountId ? 'account' : 'guest' }]
      : [];
  });
  const room = { isDuel: true, terms, members, memberCount: 2, removed: [], roundCount: rounds };
  if (!round) return { ...room, round };
  const { number, seed, startAt, lanes, result } = round;
  const entrants = lanes.map(({ name, accountId, forfeit, commandCount, score }, side) => ({
    ...{ member: side + 1, name, accountId, forfeit, commandCount, score, isBot: false, place: 1, points: 0 },
    tokenHash: players[side]?.tokenHash ?? '',
    attacks: lanes[1 - side]?.sent.map((attack) => ({ attack, from: 1 - side })),
  }));
  const fields = lanes.map(
    ({ seq, throughTick, ticks, score, isOver, hasWon, sent, received, dueTicks }) => ({
      ...{ seq, throughTick, ticks, score, isOver, hasWon, dueTicks, toldTicks: dueTicks.map(() => 0) },
      ...{ silentMs: 0, sentCount: sent.length, receivedCount: received },
    }),
  );
  const places = [result?.winner === 1 ? 2 : 1, result?.winner === 0 ? 2 : 1];
  const ending = result && { ranking: { places, reason: result.reason }, isKept: true };
  return {
    ...room,
    round: {
      number,
      terms: { ...terms, seed },
      clockMs: storedAt - startAt,
      lostMs: 0,
      entrants,
      fields,
      ...ending,
    },
  };
}

/** Rooms that are open become rooms of the new kind, with any race under way. */
export async function enlargeRooms(db: Kysely<Tables>): Promise<void> {
  await db.schema
    .createTable('rounds')
    .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('finished_at', 'double precision', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('round', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('rounds_key', ['code', 'number'])
    .execute();
  await db.schema.createIndex('rounds_by_age').on('rounds').columns(['finished_at', 'bytes']).execute();
  // Socket.IO's adapter puts here what is too long for a notification.
  if (process.env.DATABASE_URL)
    await sql`create table socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(
      db,
    );

  for (const { code, room, touched_at } of await db
    .selectFrom('rooms')
    .selectAll()
    .where('room', 'is not', null)
    .execute()) {
    const converted = JSON.stringify(convert(JSON.parse(room ?? '') as OldRoom, touched_at));
    await db.updateTable('rooms').set({ room: converted }).where('code', '=', code).execute();
  }
}
