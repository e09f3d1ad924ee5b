// The site's one HTTP server. A request goes down the list in `handlerFor` until something answers it.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import express, { type Express, type RequestHandler } from 'express';
import { ApiError } from '@/lib/formats/api';
import { SOCKET_PATH } from '@/lib/formats/rooms';
import { outsideProviders } from './accounts/providers';
import { dropForgedHeaders, networkAddress, publicOrigin } from './addresses';
import { accountRoutes } from './api/accounts';
import { authRoutes } from './api/auth';
import { challengeRoutes } from './api/challenges';
import { documentRoutes } from './api/documents';
import { levelRoutes } from './api/levels';
import { roomRoutes } from './api/rooms';
import { runRoutes } from './api/runs';
import { openChallenge } from './challenges/read';
import { closeDatabase, database, nameOfDatabase } from './database/database';
import { refusalOf } from './database/faults';
import { checkHealth } from './database/health';
import { prepareSqliteFile } from './database/sqlite-file';
import { findLevel } from './gallery/read';
import { refuseMalformed, sendRefusal } from './http/answers';
import { cleanRequest, guardApi, limitConnections, takeTurns } from './http/guards';
import { metrics } from './http/metrics';
import { startPages, staticFiles } from './http/pages';
import { log, logError, startLog } from './log';
import { pageData } from './page-data';
import { pools } from './replay/pools';
import { RoomRouter } from './rooms/transport/router';
import { RoomSockets } from './rooms/transport/sockets';
import { findRun } from './runs/store';
import { allowsSignUp, settings } from './settings';

const DRAIN_MS = 10_000;

function handlerFor(rooms: RoomRouter, sockets: RoomSockets, pages: RequestHandler): Express {
  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use(cleanRequest)
    .use(metrics({ rooms: () => rooms.owned.count, sockets: () => sockets.engine.clientsCount }))
    .use(SOCKET_PATH, (request, response) => sockets.engine.handleRequest(request, response))
    .use(takeTurns)
    .use('/api', guardApi)
    .get('/api/health', (_, response) => checkHealth().then(() => response.json({ status: 'ok' })))
    .use(documentRoutes('saves'), documentRoutes('drafts'), runRoutes, challengeRoutes, levelRoutes)
    .use(roomRoutes(rooms), accountRoutes, authRoutes)
    .use('/api', () => Promise.reject(new ApiError(404, 'not_found', 'The API has no such route.')))
    .use(staticFiles())
    .use(pages)
    .use(sendRefusal);
}

function providePageData(): void {
  const providers = outsideProviders().map(({ id, name }) => ({ id, name }));
  Object.assign(pageData, {
    publicOrigin,
    findRun,
    openChallenge: (code) => openChallenge(code).catch(refusalOf),
    findLevel: (code) => findLevel(code).catch(refusalOf),
    signInOptions: () => ({ providers, canSignUp: allowsSignUp('password') }),
  } satisfies typeof pageData);
}

/** Rooms go first, so that another instance can take them over while the last requests are answered. */
async function stop(server: Server, rooms: RoomRouter, sockets: RoomSockets): Promise<void> {
  if (!server.listening) return;
  setTimeout(() => process.exit(1), 2 * DRAIN_MS);
  setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  setInterval(() => server.closeIdleConnections(), 50);
  const drained = once(server.close(), 'close');
  sockets.close();
  await Promise.allSettled([rooms.owned.handOver(), drained]);
  await closeDatabase().catch(logError);
  process.exit(0);
}

export async function serve(): Promise<void> {
  const { host, PORT, DATABASE_URL, NEXTAUTH_URL, KUVID_LOG_LEVEL } = settings();
  // On a host with much memory, V8 otherwise lets garbage grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  if (!DATABASE_URL) prepareSqliteFile();
  providePageData();
  // After a restart, everyone who is playing saves at once.
  pools.save.start();
  // Guests can play without a database, so a failure to open it is only reported.
  const opening = Promise.allSettled([database()]);
  const { pages, devSockets } = await startPages();
  const [opened] = await opening;
  const rooms = new RoomRouter();
  const sockets = new RoomSockets(rooms);

  const server = createServer(handlerFor(rooms, sockets, pages)).on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    dropForgedHeaders(request);
    if (request.url?.startsWith(SOCKET_PATH)) sockets.upgrade(request, socket, head);
    else if (!devSockets?.emit('upgrade', request, socket, head))
      socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });
  server.on('connection', limitConnections).on('clientError', refuseMalformed);
  await once(server.listen({ port: PORT, host, backlog: 4096 }), 'listening');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(server, rooms, sockets));

  startLog(KUVID_LOG_LEVEL);
  const ownAddress = `http://${['0.0.0.0', '::'].includes(host) ? 'localhost' : host}:${PORT}`;
  console.log(`KuVid is at ${NEXTAUTH_URL ?? ownAddress}`);
  if (!NEXTAUTH_URL && networkAddress()) console.log(`Friends on your network can open ${networkAddress()}`);
  log.info({ database: nameOfDatabase() }, 'Started');
  if (opened.status === 'rejected')
    logError(opened.reason, 'The database did not open, and will be tried again');
}
