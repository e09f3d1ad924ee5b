import type { RunPage, RunReceipt } from '@/lib/formats/api';
import { api, hasStatus } from '../api';
import { announceChange } from '../storage/changes';
import { database, transact } from '../storage/database';

/** The costliest runs take minutes on a busy server, which drops a check whose sender has hung up. */
const CHECK_MS = 10 * 60_000;

/** Sending a run twice does no harm, since its id comes from its content. */
export async function pushRuns(owner: string): Promise<void> {
  const db = await database();
  for (const run of await db.getAllFromIndex('runs', 'owner', owner)) {
    if (!run.pending) continue;
    const body = {
      recording: await db.get('recordings', run.id),
      finishedAt: run.finishedAt,
      names: run.race && (run.race.names ?? ['', run.race.rival]),
    };
    try {
      const { isCopy } = await api<RunReceipt>('POST', '/runs', { as: owner, body, timeoutMs: CHECK_MS });
      await db.put('runs', { ...run, isCopy, pending: false, refusal: undefined });
    } catch (error) {
      if (!hasStatus(error, 400, 413, 422)) throw error;
      // A full account, or a proxy's limit, may have room later.
      await db.put('runs', {
        ...run,
        pending: ['quota', 'proxy_limit'].includes(error.code),
        refusal: error.message,
      });
    }
    announceChange();
  }
}

export async function pullRuns(owner: string): Promise<void> {
  const after = (await (await database()).get('cursors', owner)) ?? 0;
  const { runs, cursor, hasMore } = await api<RunPage>('GET', `/runs?after=${after}`, { as: owner });
  if (runs.length === 0) return;
  await transact(async (change) => {
    for (const run of runs) await change.objectStore('runs').put({ ...run, owner, pending: false });
    await change.objectStore('cursors').put(cursor, owner);
  });
  announceChange();
  if (hasMore) await pullRuns(owner);
}
