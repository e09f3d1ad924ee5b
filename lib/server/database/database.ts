import { type Dialect, Kysely, Migrator } from 'kysely';
import { settings, sqliteFile } from '../settings';

import { migrations } from './migrations';
import { postgresDialect } from './postgres';
import { sqliteDialect } from './sqlite';
import type { Database, Tables } from './tables';

/** A statement of a migration or a backup may run for far longer than a request's. */
const LONG_SILENCE_MS = 5 * 60_000;

/** PostgreSQL at `url`, or else SQLite. */
export async function patientDialect(url: string | undefined): Promise<Dialect> {
  return url ? postgresDialect(url, LONG_SILENCE_MS) : sqliteDialect();
}

async function migrate(dialect: Dialect): Promise<void> {
  const db = new Kysely({ dialect });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest().finally(() => db.destroy());
  if (error) throw error;
}

async function open(): Promise<Database> {
  const url = settings().DATABASE_URL;
  await migrate(await patientDialect(url));
  return new Kysely<Tables>({ dialect: url ? postgresDialect(url) : await sqliteDialect() });
}

let opening: Promise<Database> | undefined;

/** Opens and migrates on first use. If that fails, the next call tries again. */
export function database(): Promise<Database> {
  return (opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  }));
}

export async function closeDatabase(): Promise<void> {
  await (await opening)?.destroy();
  opening = undefined;
}

/** Which database is in use, without its password. */
export function nameOfDatabase(): string {
  return (
    settings()
      .DATABASE_URL?.replace(/\?.*/, '')
      .replace(/\/\/.*@/, '//') ?? sqliteFile()
  );
}
