// Devices may hold what a restored backup lacks. What is noted here lets them tell, and send it again.
import type { Restore } from '@/lib/formats/api';
import { database } from './database';
import type { Database } from './tables';

export async function noteRestore(db: Database, backupAt: number): Promise<void> {
  const value = JSON.stringify({ at: Date.now(), backupAt } satisfies Restore);
  await db.deleteFrom('secrets').where('name', '=', 'restore').execute();
  await db.insertInto('secrets').values({ name: 'restore', value }).execute();
  for (const table of ['saves', 'drafts'] as const)
    await db
      .updateTable(table)
      .set((row) => ({ restored_revision: row.ref('revision') }))
      .execute();
}

export async function lastRestore(): Promise<Restore | undefined> {
  const db = await database();
  const row = await db.selectFrom('secrets').select('value').where('name', '=', 'restore').executeTakeFirst();
  return row && (JSON.parse(row.value) as Restore);
}
