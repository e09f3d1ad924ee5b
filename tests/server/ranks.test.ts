import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games } from '@/game/registry';
import { boardKey, idKey } from '@/lib/formats/runs';
import { mergeBoardsSplitByLooks } from '@/lib/server/database/migrations/merge-boards';
import { boardId, enterBoards, leaveBoards } from '@/lib/server/leaderboards/entries';
import { entriesAfter, rankOf, STRIDE } from '@/lib/server/leaderboards/milestones';
import { readProspect } from '@/lib/server/leaderboards/read';
import { addRun } from '@/lib/server/runs/store';
import { openDatabase } from './open-database';

const PLAYERS = 3 * STRIDE;

test('on a long board, ranks and pages are those of a plain sort, as players join, improve and leave', async () => {
  const db = await openDatabase();
  const ids = Array.from({ length: PLAYERS }, (_, index) => `player ${index}`);
  const account = (id) => ({ id, name: id, name_key: id, version: 1, created_at: 0 });
  await db.insertInto('accounts').values(ids.map(account)).execute();

  // Scores rise over time, so that the top of the board keeps filling, and many tie.
  const later = fc.sample(fc.tuple(fc.constantFrom(...ids), fc.integer({ min: -5, max: 60 })), {
    seed: 1,
    numRuns: 150,
  });
  const runs = [...ids.map((id, index) => [id, Math.floor(index / 20) - 5]), ...later];
  const bests = new Map();
  await db.transaction().execute(async (change) => {
    for (const [index, [id, score]] of runs.entries()) {
      if (index % 25 === 24 && index > PLAYERS) {
        await leaveBoards(change, id);
        bests.delete(id);
        continue;
      }
      await enterBoards(change, id, 'rules', {
        id: String(1000 + index),
        seed: index,
        score,
        arrivedAt: Date.now(),
      });
      if (!(bests.get(id)?.score >= score)) bests.set(id, { id, score, index });
    }
  });

  const expected = [...bests.values()].sort((a, b) => b.score - a.score || a.index - b.index);
  const board = boardId('rules', undefined);
  for (let skipped = 0; skipped < PLAYERS; skipped += 20) {
    const page = await entriesAfter(db, board, skipped, 20);
    expect(page.map((entry) => entry.account_id)).toEqual(
      expected.slice(skipped, skipped + 20).map(({ id }) => id),
    );
    if (page[0]) expect(await rankOf(db, page[0])).toBe(skipped + 1);
  }
  const marks = await db.selectFrom('milestones').select('ahead').orderBy('ahead').execute();
  const edges = [0, ...marks.map(({ ahead }) => ahead), expected.length];
  expect(Math.max(...edges.slice(1).map((edge, index) => edge - edges[index]))).toBeLessThanOrEqual(
    2 * STRIDE,
  );
});

test('boards that were split by KuVid’s shapes are merged, with each player’s best and true ranks', async () => {
  const db = await openDatabase();
  const { kuvid } = games;
  const rulesOf = (changes) => ({ rulesVersion: 1, config: kuvid.config.parse(changes) });
  const looks = [{}, { alphaStructure: 'linear' }, { betaSpin: true }].map(rulesOf);
  const ids = Array.from({ length: STRIDE + 50 }, (_, index) => `player ${index}`);
  await db
    .insertInto('accounts')
    .values(ids.map((id) => ({ id, name: id, name_key: id, version: 1, created_at: 0 })))
    .execute();
  const enter = (account, rules, score) => {
    const summary = {
      ...rules,
      id: `run ${score}`,
      game: 'kuvid',
      seed: 7,
      ticks: 1,
      score,
      ranked: true,
      finishedAt: 0,
    };
    return addRun(account, { summary, board: idKey(kuvid, rules), recording: '{}' });
  };
  for (const [index, id] of ids.entries()) await enter(id, looks[index % 3], 1000 - index);
  await enter(ids[0], looks[1], 1);
  await enter(ids[3], looks[2], 2000);

  await mergeBoardsSplitByLooks(db);
  for (const seed of [undefined, 7]) {
    const board = boardId(boardKey(kuvid, looks[1]), seed);
    const entries = await entriesAfter(db, board, 0, 1000);
    expect(entries.map(({ account_id }) => account_id)).toEqual([
      ids[3],
      ...ids.filter((id) => id !== ids[3]),
    ]);
    expect(entries[0].run_id).toBe('run 2000');
    expect(await rankOf(db, entries.at(-1))).toBe(ids.length);
    expect(await entriesAfter(db, board, STRIDE + 10, 1)).toEqual([entries[STRIDE + 10]]);
  }
  expect(await db.selectFrom('bests').select('board').distinct().execute()).toHaveLength(2);
});

test('a score is told its place, and the nearest better run that is not its own player’s', async () => {
  const db = await openDatabase();
  const terms = { rulesVersion: 2, config: games.banana.config.parse({ seconds: 77 }) };
  const near = async (score, account) => {
    const { rank, of, rival } = await readProspect(games.banana, terms, score, account);
    return [rank, of, rival && [rival.player, rival.rank]];
  };
  expect(await near(5)).toEqual([1, 1, null]);
  for (const [id, score] of Object.entries({ Ada: 300, Bo: 200, Cy: -10 })) {
    await db
      .insertInto('accounts')
      .values({ id, name: id, name_key: id, version: 1, created_at: 0 })
      .execute();
    const summary = {
      id: `run ${id}`,
      game: 'banana',
      ...terms,
      seed: 1,
      ticks: 1,
      score,
      ranked: true,
      finishedAt: 0,
    };
    await addRun(id, { summary, recording: '{}', board: boardKey(games.banana, terms) });
  }
  expect(await Promise.all([near(0), near(0, 'Bo'), near(200), near(301), near(-11)])).toEqual([
    [3, 4, ['Bo', 2]],
    [3, 4, ['Ada', 1]],
    [3, 4, ['Ada', 1]],
    [1, 4, null],
    [4, 4, ['Cy', 3]],
  ]);
});
