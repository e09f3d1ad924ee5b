// A migration imports no live code, so that it does the same in every release.
import { createHash } from 'node:crypto';
import {
  type ColumnDefinitionBuilder,
  PostgresAdapter,
  type CreateTableBuilder,
  type Kysely,
  type Migration,
  sql,
} from 'kysely';
import { createGallery } from './gallery';
import { mergeBoardsSplitByLooks } from './merge-boards';
import { rewriteRaceSummaries } from './race-summaries';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

/** For times and seeds too, which pg would return as text from a bigint. */
const NUMBER = 'double precision';
const needed: Column = (column) => column.notNull();
const key: Column = (column) => column.notNull().primaryKey();
const owner: Column = (column) => column.notNull().references('accounts.id').onDelete('cascade');

async function createAccounts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('secrets')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', needed)
    .execute();
  await schema
    .createTable('accounts')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', needed)
    .addColumn('name_key', 'text', (column) => column.notNull().unique())
    .addColumn('password', 'text')
    .addColumn('recovery', 'text')
    .addColumn('version', 'integer', needed)
    .addColumn('created_at', NUMBER, needed)
    .execute();
  await schema
    .createTable('identities')
    .addColumn('provider', 'text', needed)
    .addColumn('subject', 'text', needed)
    .addColumn('account_id', 'text', owner)
    .addPrimaryKeyConstraint('identities_key', ['provider', 'subject'])
    .execute();
  await schema
    .createTable('attempts')
    .addColumn('key', 'text', key)
    .addColumn('count', 'integer', needed)
    .addColumn('until', NUMBER, needed)
    .execute();
}

// Recordings are the last column, so that SQLite reads the others without paging through them.
async function createSavesAndRuns({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('saves')
    .addColumn('id', 'text', key)
    .addColumn('account_id', 'text', owner)
    .addColumn('revision', 'integer', needed)
    .addColumn('deleted', 'integer', needed)
    .addColumn('name', 'text', needed)
    .addColumn('game', 'text', needed)
    .addColumn('saved_at', NUMBER, needed)
    .addColumn('bytes', 'integer', needed)
    .addColumn('recording', 'text', needed)
    .execute();
  await schema.createIndex('saves_by_account').on('saves').column('account_id').execute();
  await schema
    .createTable('runs')
    .addColumn('id', 'text', key)
    .addColumn('account_id', 'text', owner)
    .addColumn('number', 'integer', needed)
    .addColumn('game', 'text', needed)
    .addColumn('rules_version', 'integer', needed)
    .addColumn('seed', NUMBER, needed)
    .addColumn('ticks', 'integer', needed)
    .addColumn('score', NUMBER, needed)
    .addColumn('ranked', 'integer', needed)
    .addColumn('finished_at', NUMBER, needed)
    .addColumn('bytes', 'integer', needed)
    .addColumn('race', 'text')
    .addColumn('config', 'text', needed)
    .addColumn('recording', 'text', needed)
    .execute();
  await schema.createIndex('runs_by_account').on('runs').columns(['account_id', 'number', 'bytes']).execute();
}

async function createBoards({ schema }: Kysely<unknown>): Promise<void> {
  const place = ['board', 'demerit', 'achieved_at', 'run_id'];
  const places = (table: string): CreateTableBuilder<string, string> =>
    schema
      .createTable(table)
      .addColumn('board', 'text', needed)
      .addColumn('demerit', NUMBER, needed)
      .addColumn('achieved_at', NUMBER, needed)
      .addColumn('run_id', 'text', needed);
  await places('bests')
    .addColumn('account_id', 'text', owner)
    .addPrimaryKeyConstraint('bests_key', ['account_id', 'board'])
    .execute();
  await schema.createIndex('bests_in_order').on('bests').columns(place).execute();
  await places('milestones')
    .addColumn('ahead', 'integer', needed)
    .addPrimaryKeyConstraint('milestones_key', place)
    .execute();
}

async function createRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', key)
    .addColumn('version', 'integer', needed)
    .addColumn('racing', 'integer', needed)
    .addColumn('touched_at', NUMBER, needed)
    .addColumn('room', 'text')
    .execute();
  await schema.createIndex('rooms_by_activity').on('rooms').columns(['racing', 'touched_at']).execute();
  await schema
    .createTable('batches')
    .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
    .addColumn('round', 'integer', needed)
    .addColumn('side', 'integer', needed)
    .addColumn('through_tick', 'integer', needed)
    .addColumn('commands', 'text', needed)
    .addPrimaryKeyConstraint('batches_key', ['code', 'round', 'side', 'through_tick'])
    .execute();
}

async function addEndings({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('deleted_accounts').addColumn('id', 'text', key).execute();
  await schema
    .createTable('ended_sign_ins')
    .addColumn('account_id', 'text', owner)
    .addColumn('id', 'text', needed)
    .addPrimaryKeyConstraint('ended_sign_ins_key', ['account_id', 'id'])
    .execute();
  await schema.alterTable('accounts').addColumn('spent_recovery', 'text').execute();
}

async function addCopiesAndRivals(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  for (const column of ['copy_of', 'rival_id']) {
    await schema.alterTable('runs').addColumn(column, 'text').execute();
    await schema
      .createIndex(`runs_by_${column}`)
      .on('runs')
      .column(column)
      .where(column, 'is not', null)
      .execute();
  }
  // A room stored its round for both accounts at once, and so the rival is whoever has the other half.
  await sql`
    with online as (
      select id, account_id, seed, finished_at from runs where race is not null and config like '%"mode":"online"%'
    )
    update runs set rival_id = other.account_id
    from online own join online other on other.seed = own.seed and other.account_id <> own.account_id
    where runs.id = own.id and abs(other.finished_at - own.finished_at) < 60000`.execute(db);
}

async function addFinishedSaves({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('saves').addColumn('finished', 'integer').execute();
}

async function renameScores({ schema }: Kysely<unknown>): Promise<void> {
  for (const table of ['bests', 'milestones'])
    await schema.alterTable(table).renameColumn('demerit', 'negated_score').execute();
}

async function createChallenges({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('challenges')
    .addColumn('code', 'text', key)
    .addColumn('account_id', 'text', (column) => column.references('accounts.id').onDelete('cascade'))
    .addColumn('nickname', 'text')
    .addColumn('answers', 'text')
    .addColumn('first', 'text')
    .addColumn('fingerprint', 'text', (column) => column.notNull().unique())
    .addColumn('game', 'text', needed)
    .addColumn('rules_version', 'integer', needed)
    .addColumn('board', 'text', needed)
    .addColumn('seed', NUMBER, needed)
    .addColumn('ticks', 'integer', needed)
    .addColumn('score', NUMBER, needed)
    .addColumn('created_at', NUMBER, needed)
    .addColumn('opened_at', NUMBER, needed)
    .addColumn('bytes', 'integer', needed)
    .addColumn('config', 'text', needed)
    .addColumn('recording', 'text', needed)
    .execute();
  await schema
    .createIndex('challenges_by_account')
    .on('challenges')
    .columns(['account_id', 'opened_at', 'bytes'])
    .execute();
  for (const column of ['answers', 'first'])
    await schema.createIndex(`challenges_by_${column}`).on('challenges').column(column).execute();
}

async function createRounds(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('rounds')
    .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
    .addColumn('number', 'integer', needed)
    .addColumn('finished_at', NUMBER, needed)
    .addColumn('bytes', 'integer', needed)
    .addColumn('round', 'text', needed)
    .addPrimaryKeyConstraint('rounds_key', ['code', 'number'])
    .execute();
  await db.schema.createIndex('rounds_by_age').on('rounds').columns(['finished_at', 'bytes']).execute();
  await sql`update rooms set room = null, racing = 0`.execute(db);
}

async function addModeration(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('accounts').addColumn('suspended_at', NUMBER).execute();
  await schema.alterTable('runs').addColumn('arrived_at', NUMBER).execute();
  await sql`
    update runs set arrived_at = best.arrived_at
    from (select run_id, min(achieved_at) as arrived_at from bests group by run_id) as best
    where runs.id = best.run_id`.execute(db);
  await schema
    .createTable('removed_runs')
    .addColumn('account_id', 'text', owner)
    .addColumn('id', 'text', needed)
    .addColumn('number', 'integer', needed)
    .addPrimaryKeyConstraint('removed_runs_key', ['account_id', 'id'])
    .execute();
  await schema.createIndex('removed_runs_by_id').on('removed_runs').column('id').execute();
  await schema
    .createTable('reports')
    .addColumn('fingerprint', 'text', key)
    .addColumn('account_id', 'text', (column) => column.references('accounts.id').onDelete('cascade'))
    .addColumn('challenge', 'text', (column) => column.references('challenges.code').onDelete('cascade'))
    .addColumn('name', 'text', needed)
    .addColumn('created_at', NUMBER, needed)
    .execute();
  for (const column of ['account_id', 'challenge'])
    await schema.createIndex(`reports_by_${column}`).on('reports').column(column).execute();
}

async function createDrafts({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('saves').renameColumn('recording', 'content').execute();
  await schema.alterTable('saves').addColumn('conflict_of', 'text').execute();
  await schema.alterTable('saves').addColumn('restored_revision', 'integer').execute();
  await schema
    .createTable('drafts')
    .addColumn('id', 'text', key)
    .addColumn('account_id', 'text', owner)
    .addColumn('revision', 'integer', needed)
    .addColumn('restored_revision', 'integer')
    .addColumn('deleted', 'integer', needed)
    .addColumn('finished', 'integer')
    .addColumn('conflict_of', 'text')
    .addColumn('name', 'text', needed)
    .addColumn('game', 'text', needed)
    .addColumn('saved_at', NUMBER, needed)
    .addColumn('bytes', 'integer', needed)
    .addColumn('content', 'text', needed)
    .execute();
  await schema.createIndex('drafts_by_account').on('drafts').column('account_id').execute();
}

/** SQLite's integers are wide enough as they are. */
async function widenRunNumbers(db: Kysely<unknown>): Promise<void> {
  if (!(db.getExecutor().adapter instanceof PostgresAdapter)) return;
  for (const table of ['runs', 'removed_runs'])
    await db.schema
      .alterTable(table)
      .alterColumn('number', (column) => column.setDataType(NUMBER))
      .execute();
}

async function addChallengeKeys(db: Kysely<{ challenges: Record<string, string> }>): Promise<void> {
  for (const column of ['key_hash', 'run_hash'])
    await db.schema.alterTable('challenges').addColumn(column, 'text').execute();
  for (const { code = '' } of await db.selectFrom('challenges').select('code').execute()) {
    const found = db.selectFrom('challenges').select('recording').where('code', '=', code);
    const { recording = '' } = await found.executeTakeFirstOrThrow();
    const { commands } = JSON.parse(recording) as { commands: unknown };
    const hash = createHash('sha256').update(JSON.stringify(commands)).digest('base64url');
    await db.updateTable('challenges').set({ run_hash: hash }).where('code', '=', code).execute();
  }
}

async function closeRoomsForTwo(db: Kysely<unknown>): Promise<void> {
  await sql`update rooms set room = null, racing = 0 where room like '{"isDuel":true%'`.execute(db);
  await db.schema.dropTable('socket_io_attachments').ifExists().execute();
}

async function createRoundFields({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('round_fields')
    .addColumn('round_id', 'text', needed)
    .addColumn('field', 'integer', needed)
    .addColumn('finished_at', NUMBER, needed)
    .addColumn('bytes', 'integer', needed)
    .addColumn('recording', 'text', needed)
    .addPrimaryKeyConstraint('round_fields_key', ['round_id', 'field'])
    .execute();
  await schema
    .createIndex('round_fields_by_age')
    .on('round_fields')
    .columns(['finished_at', 'round_id', 'bytes'])
    .execute();
  await schema.alterTable('runs').addColumn('round_id', 'text').execute();
  await schema
    .createIndex('runs_by_round_id')
    .on('runs')
    .column('round_id')
    .where('round_id', 'is not', null)
    .execute();
}

/** What a released migration does to players' data never changes. */
export const migrations: Record<string, Migration> = {
  '001 accounts': { up: createAccounts },
  '002 saves and runs': { up: createSavesAndRuns },
  '003 boards': { up: createBoards },
  '004 rooms': { up: createRooms },
  '005 ended sign-ins and accounts': { up: addEndings },
  '006 copies and rivals of runs': { up: addCopiesAndRivals },
  '007 finished saves': { up: addFinishedSaves },
  '008 negated scores': { up: renameScores },
  '009 boards whatever the looks': { up: mergeBoardsSplitByLooks },
  '010 challenges': { up: createChallenges },
  '011 larger rooms': { up: createRounds },
  '012 suspensions, removals and reports': { up: addModeration },
  '013 drafts': { up: createDrafts },
  '014 run numbers from the clock': { up: widenRunNumbers },
  '015 keys of challenges': { up: addChallengeKeys },
  '016 race summaries as data': { up: rewriteRaceSummaries },
  '017 no rooms for two': { up: closeRoomsForTwo },
  '018 no attempts': { up: (db) => db.schema.dropTable('attempts').execute() },
  '019 senders of challenges': {
    up: (db) => db.schema.alterTable('challenges').addColumn('sender', 'text').execute(),
  },
  '020 won runs': { up: (db) => db.schema.alterTable('runs').addColumn('won', 'integer').execute() },
  '021 gallery': { up: createGallery },
  '022 fields of large rounds': { up: createRoundFields },
};
