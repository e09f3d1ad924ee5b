import { ApiError } from '@/lib/formats/api';
import { visitor } from '@/lib/server/accounts/session';
import { jsonText, route, withRecording } from '@/lib/server/http/route';
import { findRun } from '@/lib/server/runs/store';

export const GET = route(async (request, { id }: { id: string }) => {
  const run = await findRun(id, (await visitor(request))?.id);
  if (run) return jsonText(withRecording(run));
  throw new ApiError(
    404,
    'not_found',
    'No replay has this link. It may be cut short, or its player has not uploaded it.',
  );
});
