import { accessSync, chownSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { settings, sqliteFile, UsageError } from '../settings';

/**
 * Makes the data folder and the database's file, and throws unless they can be written to. What root makes goes to the
 * folder's owner, or a restore would lock the site out. SQLite gives its other files the owner of this one.
 */
export function prepareSqliteFile(): string {
  const folder = settings().KUVID_DATA_DIR;
  const file = sqliteFile();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) {
      const { uid, gid } = statSync(folder);
      writeFileSync(file, '', { flag: 'a' });
      if (process.getuid?.() === 0) chownSync(file, uid, gid);
    }
    for (const path of [folder, file, `${file}-wal`, `${file}-shm`].filter(existsSync))
      accessSync(path, constants.W_OK);
  } catch (error) {
    throw new UsageError(`KUVID_DATA_DIR, ${folder}, cannot be written to. ${(error as Error).message}`);
  }
  return file;
}
