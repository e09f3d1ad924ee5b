// What a page costs on a board of 10,000 runs and of 100,000, each by a player of its own, as the last of them.
import { strict as assert } from 'node:assert';
import { games } from '@/game/registry';
import { boardKey } from '@/lib/formats/runs';
import { boardId } from '@/lib/server/leaderboards/entries';
import { addMilestoneIfDue, STRIDE } from '@/lib/server/leaderboards/milestones';
import { median } from '../../game/bot-play';
import { accountRow, onBothDatabases, signedIn } from './parts/crowd';

const board = boardId(boardKey(games.kuvid, { rulesVersion: 1, config: {} }), undefined);
const run = { number: 1, game: 'kuvid', rules_version: 1, seed: 1, ticks: 1, ranked: 1, finished_at: 0 };

async function addRuns(db, from, to) {
  for (let first = from; first < to; first += STRIDE) {
    const places = Array.from({ length: STRIDE }, (_, offset) => first + offset).map((index) => ({
      board,
      negated_score: Math.floor(index / 50) - 2000,
      achieved_at: index,
      run_id: `run ${index}`,
      account_id: `player ${index}`,
    }));
    const runs = places.map(({ run_id: id, account_id, negated_score }) => ({
      ...run,
      id,
      account_id,
      score: -negated_score,
      bytes: 2,
      config: '{}',
      recording: '{}',
    }));
    const accounts = places.map(({ account_id }) => accountRow(account_id));
    await db.transaction().execute(async (change) => {
      for (const [table, rows] of Object.entries({ accounts, runs, bests: places }))
        await change.insertInto(table).values(rows).execute();
      await addMilestoneIfDue(change, places.at(-1));
    });
  }
}

async function measure(site, size) {
  const send = await signedIn(site, `player ${size - 1}`);
  const times = [];
  for (const page of [1, size / 20]) {
    const answers = [];
    while (answers.length < 1500) answers.push(await send('GET', `/api/leaderboards/kuvid?page=${page}`));
    const { entries, you } = answers[0].body;
    assert.deepEqual([entries[19].player, you.rank], [`player ${20 * page - 1}`, size]);
    // The first thousand warm the server up.
    times.push(median(answers.slice(1000).map(({ ms }) => ms)));
  }
  return times;
}

await onBothDatabases(async ({ name, site, db }) => {
  await addRuns(db, 0, 10_000);
  const small = await measure(site, 10_000);
  await addRuns(db, 10_000, 100_000);
  const large = await measure(site, 100_000);
  for (const [index, page] of ['first', 'last'].entries()) {
    console.log(
      `${name}, ${page} page: ${small[index].toFixed(1)} ms over 10,000 runs, ${large[index].toFixed(1)} ms over ` +
        `100,000, ratio ${(large[index] / small[index]).toFixed(2)} (medians of 500)`,
    );
  }
});
