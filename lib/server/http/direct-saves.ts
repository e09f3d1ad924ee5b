import { text } from 'node:stream/consumers';
import { NextRequest } from 'next/server';
import { signedIn } from '../accounts/session';
import { checkSave } from '../checks/queue';
import { putSave, saveId } from '../saves';
import { cutShort, parse } from './body';
import type { Doorkeeper } from './front-door';
import { route } from './route';

const PATH = /^\/api\/saves\/([\da-f-]{36})$/;
const MAX_BYTES = 1024 * 1024;
const HEADERS = { 'Cache-Control': 'no-store, no-transform', 'X-Content-Type-Options': 'nosniff' };

interface Upload {
  id: string;
  readBody(): Promise<string>;
  signal: AbortSignal;
}

export async function receiveSave(request: NextRequest, { id, readBody, signal }: Upload): Promise<object> {
  const account = await signedIn(request);
  const save = await checkSave(await readBody(), { id: account.id, signal });
  return { revision: await putSave(account.id, parse(saveId, id), save) };
}

/** Takes the upload of a save of the usual size past Next, whose routing and streams cost more than the save itself. */
export function directSaves(): Doorkeeper<'request'> {
  const answer = route(receiveSave);
  return (next, request, response) => {
    const { method, url = '', headers, socket } = request;
    const id = PATH.exec(url)?.[1];
    if (method !== 'PUT' || !id || !(Number(headers['content-length']) <= MAX_BYTES)) return next();
    headers['x-forwarded-for'] ??= socket.remoteAddress;
    const hangUp = new AbortController();
    response.once('close', () => response.writableFinished || hangUp.abort());
    const readBody = (): Promise<string> => text(request).catch(() => Promise.reject(cutShort()));
    const send = async (): Promise<void> => {
      const head = new NextRequest(`http://localhost${url}`, {
        method,
        headers: headers as Record<string, string>,
      });
      const sent = await answer(head, { params: Promise.resolve({ id, readBody, signal: hangUp.signal }) });
      const body = await sent.text();
      response.writeHead(sent.status, { ...HEADERS, ...Object.fromEntries(sent.headers) }).end(body);
    };
    send().catch(() => response.destroy());
  };
}
