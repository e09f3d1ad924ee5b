// What a command makes sure of before it changes anything.
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Option } from 'commander';
import { settings, sqliteFile } from '../settings';

export interface Consent {
  yes?: boolean;
}

export const yesOption = (): Option => new Option('-y, --yes', 'do not ask first');

/** Throws unless the answer is yes. */
export async function confirm(question: string, { yes }: Consent): Promise<void> {
  if (yes) return;
  process.stderr.write(`${question} This cannot be undone. [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = (await lines[Symbol.asyncIterator]().next()) as { value?: string };
  lines.close();
  if (!process.stdin.isTTY) process.stderr.write('\n');
  if (!/^y(es)?$/i.test(value.trim()))
    throw new Error('Nothing was changed. To go ahead, answer y or add --yes.');
}

export function needSqliteFile(): void {
  if (!existsSync(sqliteFile()))
    throw new Error(`There is no database at ${sqliteFile()}. Give the site’s --data-dir or DATABASE_URL.`);
}

/** In the wrong folder, a command would otherwise make an empty database and report on that. */
export function needDatabase(): void {
  if (!settings().DATABASE_URL) needSqliteFile();
}
