import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { type Dump, dumpOf, type Entry, inTransaction } from '../backup/dump';
import { readBackup, writeBackup } from '../backup/file';
import { loadDump, stepsBefore } from '../backup/load';
import { database, nameOfDatabase } from '../database/database';
import { noteRestore } from '../database/restores';
import type { Database } from '../database/tables';
import { settings, sqliteFile, UsageError } from '../settings';
import { confirm, type Consent, needDatabase, needSqliteFile, yesOption } from './guards';
import { counted } from '@/lib/formats/plural';

const PROGRESS_MS = 1000;

/** Prints a line for each table once it has been dealt with, and one a second within a long table. */
function withProgress(dump: Dump, verdict: string): Dump {
  async function* entries(): AsyncGenerator<Entry> {
    let [done, printedAt] = [0, performance.now()];
    for await (const entry of dump.entries) {
      yield entry;
      const total = counted(dump.counts[entry.table] ?? 0, 'row');
      done = 'row' in entry ? done + 1 : 0;
      if (done > 0 && performance.now() - printedAt < PROGRESS_MS) continue;
      printedAt = performance.now();
      console.log(
        `${entry.table}: ${done > 0 ? `${done.toLocaleString('en')} of ${total}` : `${total}, ${verdict}`}`,
      );
    }
  }
  return { ...dump, entries: entries() };
}

/** Also makes the tables, if they are not there yet. */
async function isInUse(): Promise<boolean> {
  const db = await database();
  for (const table of ['accounts', 'challenges'] as const)
    if (await db.selectFrom(table).select('created_at').limit(1).executeTakeFirst()) return true;
  return false;
}

/** `backupAt` is when the dump was taken, if players have gone on since. */
async function load(dump: Dump, backupAt?: number): Promise<void> {
  await inTransaction(settings().DATABASE_URL, 'read write', async (target) => {
    await loadDump(target, withProgress(dump, 'checked')).catch((error: Error) => {
      throw new Error(`${error.message}\nNothing was changed.`);
    });
    if (backupAt) await noteRestore(target.db as unknown as Database, backupAt);
  });
}

async function backUp(file: string, consent: Consent): Promise<void> {
  needDatabase();
  const path = resolve(file);
  if (path.startsWith(sqliteFile())) throw new Error(`${file} is the database’s own name. Pick another.`);
  if (!existsSync(dirname(path))) throw new Error(`There is no folder ${dirname(path)}.`);
  if (existsSync(path) && !statSync(path).isFile())
    throw new Error(`${file} is not a file. Give a file’s name.`);
  if (existsSync(path)) await confirm(`Write over ${file}?`, consent);
  await inTransaction(settings().DATABASE_URL, 'read only', async (source) =>
    writeBackup(path, withProgress(await dumpOf(source), 'written')),
  );
  console.log(`Backed up to ${file}. It holds password hashes and the sign-in key, so keep it private.`);
}

async function restore(file: string, consent: Consent): Promise<void> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const backup = await readBackup(file);
  stepsBefore(backup);
  const content = `the backup of ${backup.madeAt}, which has ${counted(backup.counts.accounts ?? 0, 'account')}`;
  const place = nameOfDatabase();
  if (await isInUse()) await confirm(`Replace all that is in ${place} with ${content}?`, consent);
  await load(backup, Date.parse(backup.madeAt));
  console.log(`Restored ${content}, to ${place}.`);
}

async function copyToPostgres(): Promise<void> {
  if (!settings().DATABASE_URL) throw new UsageError('Set DATABASE_URL to the empty PostgreSQL database.');
  needSqliteFile();
  if (await isInUse())
    throw new Error('That PostgreSQL database has players or challenges. Use an empty one.');
  await inTransaction(undefined, 'read only', async (source) => load(await dumpOf(source)));
  console.log(
    'Copied. Start the site with this DATABASE_URL: what it writes to SQLite from now on stays there.',
  );
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup <file>')
    .description('write the whole database, as it is at one moment, to a file')
    .addOption(yesOption())
    .action(backUp);
  program
    .command('restore <file>')
    .description('replace the database with a backup of either kind')
    .addOption(yesOption())
    .action(restore);
  program
    .command('copy-to-postgres')
    .description('copy SQLite to the empty database at DATABASE_URL, and check every table')
    .action(copyToPostgres);
}
