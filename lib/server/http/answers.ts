import type { Duplex } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { ErrorRequestHandler, Response } from 'express';
import { refusalOf } from '../database/faults';
import { busyWith, Queue } from '../limits/queue';
import { leaveQueue, STALL_MS } from './requests';

const MB = 1024 * 1024;

/** In bytes. An answer is in memory until its client has read it. */
const downloads = new Queue({
  running: { all: 64 * MB, address: 12 * MB },
  waiting: { all: 2000, address: 500 },
  refusal: busyWith('downloads'),
});

/** Calls `send` once there is room for an answer of that size, and holds the room until it has gone out. */
export function sendLarge(response: Response, bytes: number, send: () => Promise<unknown>): Promise<void> {
  const work = async (): Promise<void> => {
    response.type('json').setTimeout(STALL_MS);
    await send();
    await finished(response).catch(() => {});
  };
  return downloads.run(leaveQueue(response.req), work, bytes);
}

export const sendRefusal: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const { status, code, message } = refusalOf(error);
  if (status === 429 || status === 503) response.set('Retry-After', '5');
  response.status(status).json({ error: { code, message } });
};

/** For what is no request that Node can read. Of those, people only ever see a link that is too long. */
export function refuseMalformed({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable || code === 'ECONNRESET') return void socket.destroy();
  const [status, words] =
    code === 'HPE_HEADER_OVERFLOW'
      ? ['431 Request Header Fields Too Large', 'This link is too large to open.']
      : [code === 'ERR_HTTP_REQUEST_TIMEOUT' ? '408 Request Timeout' : '400 Bad Request', ''];
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${words}`, () =>
    socket.destroy(),
  );
}
