import { signedIn } from '@/lib/server/accounts/session';
import { readCount, readText, RECORDING_KB } from '@/lib/server/http/body';
import { route } from '@/lib/server/http/route';
import { listRuns } from '@/lib/server/runs/store';
import { uploadRun } from '@/lib/server/runs/upload';

export const GET = route(async (request) =>
  listRuns((await signedIn(request)).id, readCount(request, 'after', 0, 0)),
);

export const POST = route(async (request) => {
  const { id } = await signedIn(request);
  return uploadRun(await readText(request, RECORDING_KB), { id, signal: request.signal });
});
