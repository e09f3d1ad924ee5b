// libsql is synchronous, so its own wait for a lock would stop the whole process. Worse, a statement that meets a
// lock stays active until it is garbage collected, and later writes are rolled back with it. So no write is
// started before BEGIN IMMEDIATE has the lock, and the waiting is done here, between turns of the event loop.

import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import type Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { prepareSqliteFile } from './sqlite-file';

const LOCK_WAIT_MS = 5000;
const RETRY_MS = 10;

function isLocked(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}

async function retryWhileLocked<Result>(
  attempt: () => Result,
  since: number = performance.now(),
): Promise<Result> {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!isLocked(error) || performance.now() - since > LOCK_WAIT_MS) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** libsql aborts the whole process on a boolean, and cuts text at a NUL. */
function isBindable(value: unknown): boolean {
  return value === null || Number.isFinite(value) || (typeof value === 'string' && !value.includes('\0'));
}

/** A connection, with the statements that it has lately prepared. */
class OpenFile {
  private readonly statements = new LRUCache<string, { statement: Sqlite.Statement; hasRows: boolean }>({
    max: 200,
    memoMethod: (sql) => {
      const statement = this.file.prepare(sql);
      return { statement, hasRows: statement.columns().length > 0 };
    },
  });

  constructor(readonly file: Sqlite.Database) {}

  execute<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    if (!parameters.every(isBindable))
      throw new TypeError('SQLite takes only finite numbers, null and text without NUL.');
    const { statement, hasRows } = this.statements.memo(sql);
    try {
      if (hasRows) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      this.statements.delete(sql);
      throw error;
    }
  }

  close(): void {
    this.statements.clear();
    this.file.close();
  }
}

/** Reads have a connection of their own, so that they never wait behind a write. */
class SqliteDriver implements Driver {
  private readonly writer: OpenFile;
  private reader: OpenFile;
  private readonly writeLock = new Mutex();
  /** The connection whose transaction is open. */
  private writing?: DatabaseConnection;

  constructor(private readonly open: () => OpenFile) {
    this.writer = open();
    this.reader = open();
  }

  async init(): Promise<void> {
    for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'])
      await retryWhileLocked(() => this.writer.file.exec(`PRAGMA ${setting}`));
    // In kB. A search of a large gallery reads more pages than the usual 2 MB hold.
    await retryWhileLocked(() => this.reader.file.exec('PRAGMA cache_size = -16000'));
  }

  private read<Row>(query: CompiledQuery): QueryResult<Row> {
    try {
      return this.reader.execute(query);
    } catch (error) {
      // The statement that stays active would hold later reads to an old snapshot.
      if (isLocked(error)) {
        this.reader.close();
        this.reader = this.open();
      }
      throw error;
    }
  }

  private async executeOn<Row>(
    connection: DatabaseConnection,
    query: CompiledQuery,
  ): Promise<QueryResult<Row>> {
    if (this.writing === connection) return this.writer.execute(query);
    if (SelectQueryNode.is(query.query)) return retryWhileLocked(() => this.read(query));
    await this.beginTransaction(connection);
    try {
      const result = this.writer.execute<Row>(query);
      await this.commitTransaction();
      return result;
    } finally {
      await this.rollbackTransaction(connection);
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: (query) => this.executeOn(connection, query),
      streamQuery: () => {
        throw new Error('Queries on SQLite are not streamed.');
      },
    };
    return connection;
  }

  async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings = {}): Promise<void> {
    // One that only reads keeps no other process from writing.
    const begin = settings.accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE';
    const since = performance.now();
    await this.writeLock.acquire();
    try {
      await retryWhileLocked(() => this.writer.file.exec(begin), since);
      this.writing = connection;
    } catch (error) {
      this.writeLock.release();
      throw error;
    }
  }

  private endTransaction(): void {
    this.writing = undefined;
    this.writeLock.release();
  }

  async commitTransaction(): Promise<void> {
    this.writer.file.exec('COMMIT');
    this.endTransaction();
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.writing !== connection) return;
    try {
      // On a full disk SQLite has rolled back by itself, and to do so again would hide that cause behind another error.
      if (this.writer.file.inTransaction) this.writer.file.exec('ROLLBACK');
    } finally {
      this.endTransaction();
    }
  }

  async releaseConnection(): Promise<void> {}

  async destroy(): Promise<void> {
    this.reader.close();
    this.writer.file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.writer.close();
  }
}

/** SQLite can roll a schema change back, so a migration that is cut off leaves nothing behind. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export async function sqliteDialect(): Promise<Dialect> {
  // Loaded only here, since some platforms have no build of it and can still use PostgreSQL.
  const { default: File } = await import('libsql').catch((cause: unknown) => {
    const platform = `${process.platform} ${process.arch}`;
    throw new Error(`SQLite (libsql) does not load on ${platform}. Set DATABASE_URL to use PostgreSQL.`, {
      cause,
    });
  });
  const path = prepareSqliteFile();
  return {
    createDriver: () => new SqliteDriver(() => new OpenFile(new File(path))),
    createAdapter: () => new AtomicAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
