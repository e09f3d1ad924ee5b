// What a request passes on its way in.
import type { RequestHandler } from 'express';
import { clientAddress, dropForgedHeaders, refuseOtherOrigins } from '../addresses';
import { busyWith, Queue } from '../limits/queue';
import { rates } from '../limits/rates';

/** A path that cannot be decoded would be an error. With each % taken literally, it is only an unknown one. */
function decodable(path: string): string {
  try {
    decodeURIComponent(path);
    return path;
  } catch {
    return path.replaceAll('%', '%25');
  }
}

export const cleanRequest: RequestHandler = (request, response, next) => {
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
  running: { all: 128, address: 16 },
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
