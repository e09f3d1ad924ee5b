import { signedIn } from '@/lib/server/accounts/session';
import { checkSave } from '@/lib/server/checks/queue';
import { parse, readCount, readText, RECORDING_KB } from '@/lib/server/http/body';
import { jsonText, route, withRecording } from '@/lib/server/http/route';
import { deleteSave, putSave, readSave, saveId } from '@/lib/server/saves';

export const GET = route(async (request, { id }: { id: string }) => {
  const account = await signedIn(request);
  return jsonText(withRecording(await readSave(account.id, parse(saveId, id))));
});

export const PUT = route(async (request, { id }: { id: string }) => {
  const account = await signedIn(request);
  const save = await checkSave(await readText(request, RECORDING_KB), {
    id: account.id,
    signal: request.signal,
  });
  return { revision: await putSave(account.id, parse(saveId, id), save) };
});

export const DELETE = route(async (request, { id }: { id: string }) => {
  const account = await signedIn(request);
  return { revision: await deleteSave(account.id, parse(saveId, id), readCount(request, 'revision', 0)) };
});
