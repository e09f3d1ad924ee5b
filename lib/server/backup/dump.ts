// A database as a stream of rows, which either kind of database can give or take.
import { createHash } from 'node:crypto';
import { Kysely, sql } from 'kysely';
import { patientDialect } from '../database/database';
import { TABLE_NAMES } from '../database/tables';

/** Few, since one row may hold 8 MB. */
const PAGE = 25;

export type Row = Record<string, string | number | null>;

/** A table's rows are followed by their checksum. */
export type Entry = { table: string; row: Row } | { table: string; checksum: string };

export interface Dump {
  /** The last that had been run. */
  migration: string;
  /** How many rows each table has. */
  counts: Record<string, number>;
  entries: AsyncIterable<Entry>;
}

/** A transaction on a database of any version. */
export interface Source {
  db: Kysely<Record<string, Row>>;
  isPostgres: boolean;
}

/** A transaction on PostgreSQL at `url`, or else on SQLite. One that only reads sees a single moment, and stops no writer. */
export async function inTransaction<Result>(
  url: string | undefined,
  mode: 'read only' | 'read write',
  work: (source: Source) => Promise<Result>,
): Promise<Result> {
  const whole = new Kysely<Record<string, Row>>({ dialect: await patientDialect(url) });
  return whole
    .transaction()
    .setAccessMode(mode)
    .setIsolationLevel(mode === 'read only' ? 'repeatable read' : 'read committed')
    .execute(async (db) => {
      // The other end of the copy may be slow.
      if (url) await sql`set local idle_in_transaction_session_timeout = '5min'`.execute(db);
      return work({ db, isPostgres: Boolean(url) });
    })
    .finally(() => whole.destroy());
}

async function* postgresRows({ db }: Source, table: string): AsyncGenerator<Row> {
  await sql`declare pages cursor for select * from ${sql.table(table)}`.execute(db);
  for (
    let rows: Row[];
    ({ rows } = await sql<Row>`fetch ${sql.lit(PAGE)} from pages`.execute(db)).rows.length;
  )
    yield* rows;
  await sql`close pages`.execute(db);
}

async function* sqliteRows({ db }: Source, table: string): AsyncGenerator<Row> {
  const pages = db.selectFrom(table).select('rowid').selectAll().orderBy('rowid').limit(PAGE);
  for (let last = 0, rows: Row[]; (rows = await pages.where('rowid', '>', last).execute()).length;)
    for (const { rowid, ...row } of rows) {
      last = Number(rowid);
      yield row;
    }
}

/** The checksum is a sum of hashes, so the order of the rows does not matter. */
export async function* entriesOf(source: Source, table: string): AsyncGenerator<Entry> {
  let sum = BigInt(0);
  for await (const row of (source.isPostgres ? postgresRows : sqliteRows)(source, table)) {
    const text = JSON.stringify(row, Object.keys(row).sort());
    sum += BigInt(`0x${createHash('sha256').update(text).digest('hex')}`);
    yield { table, row };
  }
  yield { table, checksum: sum.toString(16) };
}

export async function tablesOf({ db }: Source): Promise<string[]> {
  const present = await db.introspection.getTables();
  return TABLE_NAMES.filter((table) => present.some(({ name }) => name === table));
}

export async function dumpOf(source: Source): Promise<Dump> {
  const { db } = source;
  const tables = await tablesOf(source);
  if (!tables.includes('accounts')) throw new Error('This database holds no KuVid site.');
  const last = db.selectFrom('kysely_migration').select('name').orderBy('name', 'desc').limit(1);
  const counts: Dump['counts'] = {};
  for (const table of tables) {
    const counted = db.selectFrom(table).select(({ fn }) => fn.countAll().as('count'));
    counts[table] = Number((await counted.executeTakeFirstOrThrow()).count);
  }
  async function* entries(): AsyncGenerator<Entry> {
    for (const table of tables) yield* entriesOf(source, table);
  }
  return { migration: String((await last.executeTakeFirstOrThrow()).name), counts, entries: entries() };
}
