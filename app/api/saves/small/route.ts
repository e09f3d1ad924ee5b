import * as z from 'zod';
import { SAVES_AT_ONCE } from '@/lib/formats/api';
import { signedIn } from '@/lib/server/accounts/session';
import { parse } from '@/lib/server/http/body';
import { jsonText, route, withRecording } from '@/lib/server/http/route';
import { readSmallSaves, saveId } from '@/lib/server/saves';

const ids = z.array(saveId).max(SAVES_AT_ONCE, { error: `Ask for at most ${SAVES_AT_ONCE} saves at once.` });

export const GET = route(async (request) => {
  const account = await signedIn(request);
  const wanted = parse(ids, (request.nextUrl.searchParams.get('ids') ?? '').split(','));
  return jsonText(`{"saves":[${(await readSmallSaves(account.id, wanted)).map(withRecording).join()}]}`);
});
