import type { RunPage, RunReceipt } from '@/lib/formats/api';
import { api, hasStatus } from '../api';
import { announceChange } from '../storage/changes';
import { database, type StoredRun, transact } from '../storage/database';
import { putRuns } from '../storage/records';

/** The costliest runs take minutes on a busy server, which drops a check whose sender has hung up. */
const CHECK_MS = 10 * 60_000;

/** Sending a run twice does no harm, since its id comes from its content. */
export async function pushRuns(owner: string): Promise<void> {
  const db = await database();
  const put = (run: StoredRun): Promise<void> => transact((change) => putRuns(change, [run]));
  for (const run of await db.getAllFromIndex('runs', 'unsentBy', owner)) {
    const body = {
      recording: await db.get('recordings', run.id),
      finishedAt: run.finishedAt,
      names: run.race && (run.race.names ?? ['', run.race.rival]),
    };
    try {
      const { isCopy } = await api<RunReceipt>('POST', '/runs', { as: owner, body, timeoutMs: CHECK_MS });
      await put({ ...run, isCopy, pending: false, refusal: undefined });
    } catch (error) {
      if (!hasStatus(error, 400, 413, 422)) throw error;
      // A full account, or a proxy's limit, may have room later.
      await put({
        ...run,
        pending: ['quota', 'proxy_limit'].includes(error.code),
        refusal: error.message,
      });
    }
    announceChange();
  }
}

export async function pullRuns(owner: string): Promise<void> {
  const fetchPage = (after: number): Promise<RunPage> =>
    api<RunPage>('GET', `/runs?after=${after}`, { as: owner });
  const keep = ({ runs, cursor }: RunPage): Promise<void> =>
    transact(async (change) => {
      await putRuns(
        change,
        runs.map((run) => ({ ...run, owner, pending: false })),
      );
      await change.objectStore('cursors').put(cursor, owner);
    });
  let page: RunPage | false = await fetchPage((await (await database()).get('cursors', owner)) ?? 0);
  if (page.runs.length === 0) return;
  try {
    // The next page comes while this one is written.
    while (page) [page] = await Promise.all([page.hasMore && fetchPage(page.cursor), keep(page)]);
  } finally {
    announceChange();
  }
}
