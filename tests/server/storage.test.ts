import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { insertAccount } from '@/lib/server/accounts/accounts';
import { exportAccount } from '@/lib/server/accounts/export';
import { roomLeft } from '@/lib/server/database/quota';
import { migrations } from '@/lib/server/database/migrations';
import { addRun } from '@/lib/server/runs/store';
import { openDatabase } from './open-database';
import { finished } from './shared-site';

const small = { ...finished(1), commands: [] };
const newAccount = (db, name) => insertAccount(db, { name, password: null, recovery: null });

async function addRuns(account, count, changes = {}) {
  for (let seed = 0; seed < count; seed++) {
    const summary = { ...small, id: randomUUID(), seed, ranked: true, finishedAt: 0, ...changes };
    await addRun(account.id, { summary, board: `rules ${seed}`, recording: JSON.stringify(small) });
  }
}

async function sizeOnDisk(db) {
  const size = process.env.TEST_DATABASE_URL
    ? sql`select pg_database_size(current_database()) as size`
    : sql`select page_count * page_size as size from pragma_page_count, pragma_page_size`;
  return Number((await size.execute(db)).rows[0].size);
}

test('the quota counts no less than small runs take on disk', async () => {
  const db = await openDatabase();
  const account = await newAccount(db, 'Ada');
  const before = await sizeOnDisk(db);
  await addRuns(account, 200);
  const { room } = await db.selectNoFrom(roomLeft(account.id).as('room')).executeTakeFirst();
  expect(256 * 1024 * 1024 - room).toBeGreaterThanOrEqual((await sizeOnDisk(db)) - before);
});

test('an export lets other work run between its recordings', async () => {
  const account = await newAccount(await openDatabase(), 'Ada');
  await addRuns(account, 20);
  let turns = 0;
  const count = () => (timer = setImmediate(count, turns++));
  let timer = setImmediate(count);
  let text = '';
  for await (const part of exportAccount(account)) text += part;
  clearImmediate(timer);
  expect(JSON.parse(text).runs).toHaveLength(20);
  expect(turns).toBeGreaterThanOrEqual(19);
});

test('online races that were stored with no rival’s id get it from their other half', async () => {
  const db = await openDatabase();
  const [ada, bob, eve] = await Promise.all(['Ada', 'Bob', 'Eve'].map((name) => newAccount(db, name)));
  const race = (mode, seed) => ({
    race: { outcome: 'won', rival: 'Someone' },
    config: { mode },
    seed,
    ranked: false,
  });
  for (const account of [ada, bob]) await addRuns(account, 1, race('online', 1));
  await addRuns(eve, 1, race('online', 2));
  await addRuns(eve, 1, race('computer', 1));
  for (const column of ['copy_of', 'rival_id']) {
    await db.schema.dropIndex(`runs_by_${column}`).execute();
    await db.schema.alterTable('runs').dropColumn(column).execute();
  }

  await migrations['006 copies and rivals of runs'].up(db);
  const rows = await db
    .selectFrom('runs')
    .select(['account_id', 'rival_id'])
    .where('rival_id', 'is not', null)
    .execute();
  expect(Object.fromEntries(rows.map(Object.values))).toEqual({ [ada.id]: bob.id, [bob.id]: ada.id });
});
