import { signedIn } from '@/lib/server/accounts/session';
import { parse, readCount, readText, RECORDING_KB } from '@/lib/server/http/body';
import { receiveSave } from '@/lib/server/http/direct-saves';
import { jsonText, route, withRecording } from '@/lib/server/http/route';
import { deleteSave, readSave, saveId } from '@/lib/server/saves';

export const GET = route(async (request, { id }: { id: string }) => {
  const account = await signedIn(request);
  return jsonText(withRecording(await readSave(account.id, parse(saveId, id))));
});

export const PUT = route((request, { id }: { id: string }) =>
  receiveSave(request, { id, readBody: () => readText(request, RECORDING_KB), signal: request.signal }),
);

export const DELETE = route(async (request, { id }: { id: string }) => {
  const account = await signedIn(request);
  return { revision: await deleteSave(account.id, parse(saveId, id), readCount(request, 'revision', 0)) };
});
