import { signedIn } from '@/lib/server/accounts/session';
import { check } from '@/lib/server/checks/checker';
import { readCount, readText, RECORDING_KB } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { addRun, listRuns } from '@/lib/server/runs';

export const GET = route(async (request) =>
  listRuns((await signedIn(request)).id, readCount(request, 'after', 0, 0)),
);

export const POST = route(async (request) => {
  const account = await signedIn(request);
  const run = await check('run', await readText(request, RECORDING_KB), account.id);
  await addRun(account.id, run);
  return { id: run.summary.id, score: run.summary.score };
});
