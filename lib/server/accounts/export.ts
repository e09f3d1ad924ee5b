import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Collection, CONTENT_FIELDS } from '@/lib/formats/documents';
import { database } from '../database/database';
import { withJson } from '../json';
import { RUN_ID } from '../runs/store';
import type { AccountRow } from './accounts';

interface Section {
  /** Where an item's content goes. */
  field: string;
  keys: { id: string }[];
  rows(key: string): Promise<{ content: string }[]>;
}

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
  const liked = db
    .selectFrom('level_players')
    .select('code')
    .where('account_id', '=', id)
    .where('liked', '=', 1);
  yield `,\n"likes":${JSON.stringify((await liked.execute()).map(({ code }) => code))}`;

  const documents = async (table: Collection): Promise<Section> => {
    const live = db.selectFrom(table).where('deleted', '=', 0);
    return {
      field: CONTENT_FIELDS[table],
      keys: await live.select('id').where('account_id', '=', id).execute(),
      rows: (key) =>
        live
          .select(['id', 'name', 'revision', 'saved_at as savedAt', 'content'])
          .where('id', '=', key)
          .execute(),
    };
  };
  const runs = db.selectFrom('runs');
  const shared = db.selectFrom('challenges').leftJoin('levels', 'levels.code', 'challenges.code');
  const [challenges, levels] = [shared.where('title', 'is', null), shared.where('title', 'is not', null)];
  const sections: Record<string, Section> = {
    saves: await documents('saves'),
    drafts: await documents('drafts'),
    runs: {
      field: 'recording',
      keys: await runs.select('id').where('account_id', '=', id).orderBy('number').execute(),
      rows: (key: string) =>
        runs
          .select([RUN_ID, 'finished_at as finishedAt', 'recording as content'])
          .where('id', '=', key)
          .execute(),
    },
    challenges: {
      field: 'recording',
      keys: await challenges.select('challenges.code as id').where('account_id', '=', id).execute(),
      rows: (key: string) =>
        challenges
          .select(['challenges.code', 'answers', 'created_at as createdAt', 'recording as content'])
          .where('challenges.code', '=', key)
          .execute(),
    },
    levels: {
      field: 'recording',
      keys: await levels.select('challenges.code as id').where('account_id', '=', id).execute(),
      rows: (key: string) =>
        levels
          .select([
            'levels.code',
            'title',
            'remix_of as remixOf',
            'created_at as createdAt',
            'recording as content',
          ])
          .where('levels.code', '=', key)
          .execute(),
    },
  };
  for (const [section, { field, keys, rows }] of Object.entries(sections)) {
    yield `,\n"${section}":[`;
    let count = 0;
    for (const key of keys) {
      // SQLite answers without a turn of the event loop, so other requests get theirs here.
      await nextTurn();
      for (const { content, ...row } of await rows(key.id))
        yield `${count++ ? ',' : ''}\n${withJson(row, field, content)}`;
    }
    yield ']';
  }
  yield '}\n';
}
