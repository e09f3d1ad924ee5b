import { type Dialect, Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import { shared } from '../shared';
import { shutdown } from '../shutdown';
import { migrations } from './migrations';
import { SqliteFile } from './sqlite';
import type { Database, Tables } from './tables';

function postgres(connectionString: string): Dialect {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000 });
  // A connection that drops would otherwise end the process. Its query fails, and the pool makes another.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

async function open(): Promise<Database> {
  const url = process.env.DATABASE_URL;
  const db = new Kysely<Tables>({ dialect: url ? postgres(url) : new SqliteFile() });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest().catch((error: unknown) => ({ error }));
  if (error) {
    await db.destroy();
    throw error;
  }
  shutdown.closers.add(() => db.destroy());
  return db;
}

const handle = shared('database', (): { opening?: Promise<Database> } => ({}));

/** Opens and migrates on first use. If that fails, the next call tries again. */
export function database(): Promise<Database> {
  return (handle.opening ??= open().catch((error: unknown) => {
    handle.opening = undefined;
    throw error;
  }));
}
