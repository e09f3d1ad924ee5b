import { setImmediate as nextTurn } from 'node:timers/promises';
import { database } from '../database/database';
import { withRecording } from '../http/route';
import { RUN_ID } from '../runs/store';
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

  const saves = db.selectFrom('saves').where('deleted', '=', 0);
  const runs = db.selectFrom('runs');
  const challenges = db.selectFrom('challenges');
  const sections = {
    saves: {
      keys: await saves.select('id').where('account_id', '=', id).execute(),
      rows: (key: string) =>
        saves
          .select(['id', 'name', 'revision', 'saved_at as savedAt', 'recording'])
          .where('id', '=', key)
          .execute(),
    },
    runs: {
      keys: await runs.select('id').where('account_id', '=', id).orderBy('number').execute(),
      rows: (key: string) =>
        runs.select([RUN_ID, 'finished_at as finishedAt', 'recording']).where('id', '=', key).execute(),
    },
    challenges: {
      keys: await challenges.select('code as id').where('account_id', '=', id).execute(),
      rows: (key: string) =>
        challenges
          .select(['code', 'answers', 'created_at as createdAt', 'recording'])
          .where('code', '=', key)
          .execute(),
    },
  };
  for (const [section, { keys, rows }] of Object.entries(sections)) {
    yield `,\n"${section}":[`;
    let count = 0;
    for (const key of keys) {
      // SQLite answers without a turn of the event loop, so other requests get theirs here.
      await nextTurn();
      for (const row of await rows(key.id)) yield `${count++ ? ',' : ''}\n${withRecording(row)}`;
    }
    yield ']';
  }
  yield '}\n';
}
