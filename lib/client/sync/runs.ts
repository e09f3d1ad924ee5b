import type { RunPage, RunReceipt } from '@/lib/formats/api';
import { api, hasStatus } from '../api';
import { announceChange } from '../storage/changes';
import { database, transact } from '../storage/database';
import { changeOwner, readOwner } from '../storage/owner';
import { dropRuns, putRuns } from '../storage/records';
import type { StoredRun } from '../storage/schema';

/** The costliest runs take minutes on a busy server, which drops a check whose sender has hung up. */
const CHECK_MS = 10 * 60_000;

/** Sending a run twice does no harm, since its id comes from its content. */
async function pushRuns(owner: string): Promise<void> {
  const db = await database();
  const put = (run: StoredRun): Promise<void> => transact((change) => putRuns(change, [run]));
  for (const run of await db.getAllFromIndex('runs', 'unsentBy', owner)) {
    const body = {
      recording: await db.get('recordings', run.id),
      finishedAt: run.finishedAt,
      names: run.race?.names,
    };
    try {
      const { isCopy } = await api<RunReceipt>('POST', '/runs', { as: owner, body, timeoutMs: CHECK_MS });
      await put({ ...run, isCopy, pending: false, refusal: undefined });
    } catch (error) {
      if (!hasStatus(error, 400, 413, 422)) throw error;
      // A full account, or a proxy's limit, may have room later.
      const pending = ['quota', 'proxy_limit'].includes(error.code);
      if (error.code === 'removed') await transact((change) => dropRuns(change, owner, [run.id]));
      else await put({ ...run, pending, refusal: error.message });
    }
    announceChange();
  }
}

/** Marks the runs that were played here, and that the server's whole list lacks. Tells whether there were any. */
function markLostRuns(owner: string, listed: Set<string>): Promise<boolean> {
  return transact(async (change) => {
    const lost: StoredRun[] = [];
    for (const key of await change.objectStore('runs').index('owner').getAllKeys(owner)) {
      if (listed.has(key[1]) || !(await change.objectStore('recordings').getKey(key[1]))) continue;
      const run = await change.objectStore('runs').get(key);
      if (run && !run.pending && !run.refusal) lost.push({ ...run, pending: true });
    }
    if (lost.length > 0) await putRuns(change, lost);
    return lost.length > 0;
  });
}

/** Tells whether that left anything to send. */
async function pullRuns(owner: string, after: number): Promise<boolean> {
  const fetchPage = (cursor: number): Promise<RunPage> =>
    api<RunPage>('GET', `/runs?after=${cursor}`, { as: owner });
  const listed = new Set<string>();
  const keep = async ({ runs, removed }: RunPage): Promise<void> => {
    for (const { id } of runs) listed.add(id);
    if (runs.length === 0 && !removed) return;
    await transact(async (change) => {
      await putRuns(
        change,
        runs.map((run) => ({ ...run, owner, pending: false })),
      );
      if (removed) await dropRuns(change, owner, removed);
    });
  };
  let page = await fetchPage(after);
  if (page.isStale) return pullRuns(owner, 0);
  // The next page comes while this one is written.
  while (page.hasMore) [page] = await Promise.all([fetchPage(page.cursor), keep(page)]);
  await keep(page);
  const hasLost = after === 0 && (await markLostRuns(owner, listed));
  // Only now, so that a whole list which is cut off is begun again.
  if (page.cursor === after && !hasLost) return false;
  await transact((change) => changeOwner(change, owner, { runCursor: page.cursor }));
  announceChange();
  return hasLost;
}

export async function syncRuns(owner: string): Promise<void> {
  await pushRuns(owner);
  if (await pullRuns(owner, (await readOwner(owner)).runCursor ?? 0)) await pushRuns(owner);
}
