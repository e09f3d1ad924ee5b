import { sql } from 'kysely';
import { migrations } from '../database/migrations';
import { TABLE_NAMES } from '../database/tables';
import { type Dump, entriesOf, type Row, type Source, tablesOf } from './dump';

const BATCH = { rows: 200, characters: 4_000_000 };

/** Throws unless this version knows every migration that a dump has had. */
export function stepsBefore({ migration }: Dump): number {
  const steps = Object.keys(migrations).indexOf(migration) + 1;
  if (steps === 0)
    throw new Error('This data is from a newer version of KuVid. Use that version, or a later one.');
  return steps;
}

async function dropTables({ db, isPostgres }: Source): Promise<void> {
  // The site's own transactions start with this table too, so they do not deadlock with this one.
  if (isPostgres) await sql`lock table accounts`.execute(db);
  for (const table of TABLE_NAMES.toReversed()) await db.schema.dropTable(table).ifExists().execute();
}

async function checkTable(target: Source, table: string, checksum: string): Promise<void> {
  for await (const entry of entriesOf(target, table))
    if ('checksum' in entry && entry.checksum !== checksum)
      throw new Error(`The table “${table}” does not match its checksum.`);
}

async function fillTables(target: Source, { entries }: Dump): Promise<void> {
  const unchecked = new Set(await tablesOf(target));
  let batch: Row[] = [];
  let characters = 0;
  for await (const entry of entries) {
    const isLast = 'checksum' in entry;
    if (!isLast) {
      batch.push(entry.row);
      for (const value of Object.values(entry.row)) characters += String(value).length;
    }
    if (batch.length > 0 && (isLast || batch.length >= BATCH.rows || characters >= BATCH.characters)) {
      await target.db.insertInto(entry.table).values(batch).execute();
      [batch, characters] = [[], 0];
    }
    if (isLast) {
      await checkTable(target, entry.table, entry.checksum);
      unchecked.delete(entry.table);
    }
  }
  if (unchecked.size > 0) throw new Error(`These tables are missing: ${[...unchecked].join(', ')}.`);
}

/**
 * Replaces all that a migrated database holds. The tables are made as they were when the dump was taken, and each is
 * filled and read back. Then the later migrations run.
 */
export async function loadDump(target: Source, dump: Dump): Promise<void> {
  const all = Object.values(migrations);
  const steps = stepsBefore(dump);
  await dropTables(target);
  for (const { up } of all.slice(0, steps)) await up(target.db);
  await fillTables(target, dump);
  for (const { up } of all.slice(steps)) await up(target.db);
}
