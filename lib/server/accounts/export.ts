import { database } from '../database/database';
import { withRecording } from '../http/route';
import type { AccountRow } from './accounts';

/** All that is kept about a player, as JSON, one recording at a time so that memory stays flat. */
export async function* exportAccount({
  id,
  name,
  created_at: createdAt,
}: AccountRow): AsyncGenerator<string> {
  const db = await database();
  const identities = await db
    .selectFrom('identities')
    .select(['provider', 'subject'])
    .where('account_id', '=', id)
    .execute();
  yield `{"format":1,"account":${JSON.stringify({ id, name, createdAt, identities })}`;

  const saves = db.selectFrom('saves').where('account_id', '=', id).where('deleted', '=', 0).select('id');
  const runs = db.selectFrom('runs').where('account_id', '=', id).orderBy('number').select('id');
  const sections = {
    saves: {
      ids: await saves.execute(),
      read: (key: string) =>
        saves
          .select(['name', 'revision', 'saved_at as savedAt', 'recording'])
          .where('id', '=', key)
          .execute(),
    },
    runs: {
      ids: await runs.execute(),
      read: (key: string) =>
        runs.select(['finished_at as finishedAt', 'recording']).where('id', '=', key).execute(),
    },
  };
  for (const [section, { ids, read }] of Object.entries(sections)) {
    yield `,\n"${section}":[`;
    let count = 0;
    for (const each of ids)
      for (const row of await read(each.id)) yield `${count++ ? ',' : ''}\n${withRecording(row)}`;
    yield ']';
  }
  yield '}\n';
}
