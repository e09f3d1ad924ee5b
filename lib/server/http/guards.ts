// What a request passes on its way in.
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { finished } from 'node:stream/promises';
import type { Request, RequestHandler } from 'express';
import { clientAddress, dropForgedHeaders, networkOf, refuseOtherOrigins } from '../addresses';
import { busyWith, noteConnection, Queue } from '../limits/queue';
import { rates } from '../limits/rates';
import { settings } from '../settings';

const connections = new Queue({ running: { all: 20_000, address: 2000 }, refusal: busyWith('connections') });

/** Behind a proxy every connection is the proxy's, and it is for that to limit them. */
export function limitConnections(socket: Socket): void {
  noteConnection();
  if (settings().KUVID_TRUST_PROXY) return;
  connections.enter({ address: networkOf(socket.remoteAddress ?? '') }).then(
    (end) => socket.once('close', end),
    () => socket.destroy(),
  );
}

/** A path that cannot be decoded would be an error. With each % taken literally, it is only an unknown one. */
function decodable(path: string): string {
  try {
    decodeURIComponent(path);
    return path;
  } catch {
    return path.replaceAll('%', '%25');
  }
}

const DISCARD_MS = 30_000;
const discards = new Queue({
  running: { all: 16, address: 1 },
  waiting: { all: 8000, address: 2000 },
  turnMs: DISCARD_MS,
  refusal: busyWith('bodies'),
});

/** A client may look at a refusal only once it has sent everything. So the rest is read, but one at a time. */
function discardBody(request: Request): void {
  if (request.complete) return void request.resume();
  const { socket, headers } = request;
  const discard = async (): Promise<unknown> => {
    const signal = AbortSignal.timeout(DISCARD_MS);
    return (
      socket.destroyed ||
      Promise.race([finished(request.resume(), { signal }), once(socket, 'close', { signal })])
    );
  };
  discards.run({ address: clientAddress(headers) }, discard).catch(() => socket.destroy());
}

export const cleanRequest: RequestHandler = (request, response, next) => {
  if (Number(request.headers['content-length']) || request.headers['transfer-encoding']) {
    // Node itself discards any body that no one has begun to read.
    request.read(0);
    response.once('finish', () => discardBody(request));
  }
  dropForgedHeaders(request);
  request.url = request.url.replace(/^[^?]*/, decodable);
  response.set({
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
    'Referrer-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
  });
  next();
};

const requests = new Queue({
  running: { all: 128, address: 8 },
  waiting: { all: 8000, address: 2000 },
  turnMs: 250,
  refusal: busyWith('requests'),
});

/** Lets only a few of an address's requests be under way at once. */
export const takeTurns: RequestHandler = async (request, response, next) => {
  const address = clientAddress(request.headers);
  await rates.requests.spend(address);
  const endTurn = (response.locals.endTurn = await requests.enter({ address }));
  if (request.socket.destroyed) return endTurn();
  response.once('close', endTurn);
  next();
};

export const guardApi: RequestHandler = ({ method, headers }, response, next) => {
  response.set('Cache-Control', 'no-store, no-transform');
  if (method !== 'GET' && method !== 'HEAD') refuseOtherOrigins(headers);
  next();
};
