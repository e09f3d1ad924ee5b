import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type DialectAdapter, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { dataFolder } from '../settings';

/** libsql aborts the whole process on a boolean, and cuts text at a NUL. */
function checked(values: readonly unknown[]): readonly unknown[] {
  const isSafe = (value: unknown): boolean =>
    value === null || Number.isFinite(value) || (typeof value === 'string' && !value.includes('\0'));
  if (!values.every(isSafe))
    throw new TypeError('SQLite takes only finite numbers, null and text without NUL.');
  return values;
}

/** SQLite can roll a schema change back, so a migration that is cut off leaves nothing behind. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export class SqliteFile extends SqliteDialect {
  constructor() {
    mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
    const file = new Sqlite(join(/*turbopackIgnore: true*/ dataFolder(), 'kuvid.sqlite'));
    for (const setting of [
      'busy_timeout = 5000',
      'journal_mode = WAL',
      'synchronous = FULL',
      'foreign_keys = ON',
    ])
      file.exec(`PRAGMA ${setting}`);
    const prepare = (sql: string): SqliteStatement => {
      // On a full disk SQLite has rolled back by itself, and to do so again would hide that cause behind another error.
      const statement = file.prepare(sql === 'rollback' && !file.inTransaction ? 'select 1' : sql);
      return {
        reader: statement.columns().length > 0,
        all: (values) => statement.all(checked(values)),
        run: (values) => statement.run(checked(values)),
        iterate: (values) => statement.iterate(checked(values)),
      };
    };
    const close = (): void => {
      file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      file.close();
    };
    super({ database: { prepare, close } });
  }

  override createAdapter(): DialectAdapter {
    return new AtomicAdapter();
  }
}
