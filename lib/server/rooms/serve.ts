// Puts the rooms' sockets on the site's own port, and looks after what rooms leave in the database.
import { createServer, type Server } from 'node:http';
import { SOCKET_PATH } from '@/lib/formats/rooms';
import { intercept } from '../http/front-door';
import { dropForgedHeaders } from '../addresses';
import { settings } from '../settings';
import { shutdown } from '../shutdown';
import { clearOldRounds } from './history';
import { hub } from './hub';
import { welcomeSocket } from './sockets';
import { clearIdleRooms } from './store';

const CLEAR_MS = 60_000;
/** On average. */
const SOCKETS_A_ROOM = 20;

/** Sends what comes for our path to `door`, and leaves the rest to Next. */
function divert(door: Server, event: 'request' | 'upgrade'): void {
  intercept(event, (next, request, ...rest) => {
    const { socket, headers, url = '' } = request;
    if (url.split('?')[0] !== SOCKET_PATH) return next();
    if (event === 'upgrade') socket.on('error', () => {});
    const isFull =
      !url.includes('sid=') &&
      hub().io.engine.clientsCount >= 100 + SOCKETS_A_ROOM * settings().KUVID_MAX_ROOMS;
    if (shutdown.begun.signal.aborted || isFull)
      return void socket.end('HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n');
    dropForgedHeaders(request);
    headers['x-forwarded-for'] ??= socket.remoteAddress;
    door.emit(event, request, ...rest);
  });
}

export function serveRooms(): void {
  const { io } = hub();
  // Socket.IO wants a server of its own, so it gets one that never listens.
  const door = createServer();
  io.attach(door).on('connection', welcomeSocket);
  for (const event of ['request', 'upgrade'] as const) divert(door, event);

  // Closed without a word, so that clients try again.
  shutdown.streams.add(() => io.engine.close());
  shutdown.savers.add(() => hub().storeAll());
  const clear = (): Promise<unknown> => Promise.allSettled([clearIdleRooms(Date.now()), clearOldRounds()]);
  setInterval(clear, CLEAR_MS).unref();
}
