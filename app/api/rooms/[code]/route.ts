import { ApiError, TOKEN_HEADER } from '@/lib/formats/api';
import { digest, readCode } from '@/lib/server/accounts/passwords';
import { visitor } from '@/lib/server/accounts/session';
import { readCount } from '@/lib/server/http/body';
import { jsonText, route, withRecording } from '@/lib/server/http/route';
import { findRound } from '@/lib/server/rooms/history';
import { hub } from '@/lib/server/rooms/hub';

export const GET = route(async (request, params: { code: string }) => {
  const code = readCode(params.code);
  const number = readCount(request, 'round', 1);
  const tokenHash = digest(request.headers.get(TOKEN_HEADER) ?? '');
  const account = await visitor(request);
  const find = (): ReturnType<typeof findRound> => findRound(code, number, tokenHash, account?.id);
  let run = await find();
  if (!run && (await hub().ask(code, 'playing', undefined)) === number)
    throw new ApiError(409, 'not_finished', 'This round is still being played.');
  // It may have ended this very moment.
  run ??= await find();
  if (!run) throw new ApiError(404, 'not_found', 'This round is no longer kept.');
  const answer = { summary: run.summary, recording: run.recording };
  return jsonText(withRecording(answer));
});
