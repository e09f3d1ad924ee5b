import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const NUMBER = 'double precision';
const needed: Column = (column) => column.notNull();
const level: Column = (column) => column.notNull().references('levels.code').onDelete('cascade');

export async function createGallery({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('levels')
    .addColumn('code', 'text', (column) =>
      column.notNull().primaryKey().references('challenges.code').onDelete('cascade'),
    )
    .addColumn('author_id', 'text')
    .addColumn('game', 'text', needed)
    .addColumn('title', 'text', needed)
    .addColumn('words', 'text', needed)
    .addColumn('sky', 'text', needed)
    .addColumn('remix_of', 'text')
    .addColumn('to_beat', NUMBER)
    .addColumn('listed_at', NUMBER, needed)
    .addColumn('players', 'integer', needed)
    .addColumn('winners', 'integer', needed)
    .addColumn('likes', 'integer', needed)
    .execute();
  await schema.createIndex('levels_by_sky').on('levels').columns(['sky', 'code']).execute();

  await schema
    .createTable('level_terms')
    .addColumn('term', 'text', needed)
    .addColumn('code', 'text', level)
    .addColumn('listed_at', NUMBER, needed)
    .addColumn('likes', 'integer', needed)
    .addColumn('hardness', NUMBER, needed)
    .addPrimaryKeyConstraint('level_terms_key', ['code', 'term'])
    .execute();
  for (const [name, first] of Object.entries({ age: [], likes: ['likes'], hardness: ['hardness'] }))
    await schema
      .createIndex(`level_terms_by_${name}`)
      .on('level_terms')
      .columns(['term', ...first, 'listed_at', 'code'])
      .execute();

  await schema
    .createTable('level_players')
    .addColumn('code', 'text', level)
    .addColumn('account_id', 'text', (column) =>
      column.notNull().references('accounts.id').onDelete('cascade'),
    )
    .addColumn('won', 'integer', needed)
    .addColumn('liked', 'integer', needed)
    .addPrimaryKeyConstraint('level_players_key', ['code', 'account_id'])
    .execute();
  await schema.createIndex('level_players_by_account').on('level_players').column('account_id').execute();

  await schema
    .createTable('level_pictures')
    .addColumn('code', 'text', level)
    .addColumn('kind', 'text', needed)
    .addColumn('content', 'text', needed)
    .addPrimaryKeyConstraint('level_pictures_key', ['code', 'kind'])
    .execute();
}
