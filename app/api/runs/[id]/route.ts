import { ApiError } from '@/lib/formats/api';
import { jsonText, route, withRecording } from '@/lib/server/http/route';
import { findRun } from '@/lib/server/runs';

export const GET = route(async (_, { id }: { id: string }) => {
  const run = await findRun(id);
  if (run) return jsonText(withRecording(run));
  throw new ApiError(
    404,
    'not_found',
    'No replay has this link. It may be cut short, or its player has not uploaded it.',
  );
});
