import { rowOf } from '../challenges/make';
import { database } from '../database/database';
import type { RunJob } from '../replay/pools';
import { listLevel } from './publish';
import bodies from './shipped.json' with { type: 'json' };

/** A row of `secrets` with this name shows that they have been listed, so that one which the host removes stays away. */
const MARK = 'shipped levels';
/** As their last opening, so that they never expire as a guest's challenge does. */
const NEVER = Number.MAX_SAFE_INTEGER;

/** Puts the levels that come with the game in the gallery, once. */
export async function listShippedLevels(runJob: RunJob): Promise<void> {
  const site = await database();
  if (await site.selectFrom('secrets').select('name').where('name', '=', MARK).executeTakeFirst()) return;

  const runs = await Promise.all(bodies.map((body) => runJob('readLevel', JSON.stringify(body))));
  await site.transaction().execute(async (db) => {
    const marking = db
      .insertInto('secrets')
      .values({ name: MARK, value: '' })
      .onConflict((conflict) => conflict.doNothing());
    if (!(await marking.returning('name').executeTakeFirst())) return;
    for (const [index, run] of runs.entries()) {
      const row = { ...rowOf(run, [MARK]), opened_at: NEVER };
      await db.insertInto('challenges').values(row).execute();
      // As the oldest, in their own order.
      await listLevel(db, run, {
        code: row.code,
        title: run.title,
        authorId: null,
        remixOf: null,
        listedAt: runs.length - index,
      });
    }
  });
}
