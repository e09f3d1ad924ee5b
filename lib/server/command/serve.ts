import { subscribe } from 'node:diagnostics_channel';

import type { IncomingMessage, Server } from 'node:http';
import { dropForgedHeaders, networkAddress } from '../addresses';
import { prepareSqliteFile } from '../database/sqlite-file';
import { settings } from '../settings';
import { shutdown } from '../shutdown';

const DRAIN_MS = 10_000;

/** Next answers 500 to a path that it cannot decode. With each % taken literally, it is only an unknown one. */
function decodable(path: string): string {
  try {
    decodeURIComponent(path);
    return path;
  } catch {
    return path.replaceAll('%', '%25');
  }
}

/** Sees each request before Next does, and gives the servers that have had one. */
function watchRequests(): Set<Server> {
  const servers = new Set<Server>();
  subscribe('http.server.request.start', (message) => {
    const { request, server } = message as { request: IncomingMessage; server: Server };
    servers.add(server);
    request.url = request.url?.replace(/^[^?]*/, decodable);
    dropForgedHeaders(request);
  });
  return servers;
}

async function stop(servers: Set<Server>): Promise<void> {
  if (shutdown.begun.signal.aborted) return;
  shutdown.begun.abort();
  for (const wake of shutdown.streams) wake();
  setTimeout(() => process.exit(1), 2 * DRAIN_MS);
  for (const server of servers) {
    setInterval(() => server.closeIdleConnections(), 50);
    setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await new Promise((resolve) => server.close(resolve));
  }
  for (const steps of [shutdown.savers, shutdown.closers])
    await Promise.allSettled([...steps].map((step) => step()));
  process.exit(0);
}

/** Runs Next's standalone server, which the build puts beside this command. */
export async function serve(): Promise<void> {
  const { env } = process;
  const { host, PORT, DATABASE_URL } = settings();
  if (!DATABASE_URL) prepareSqliteFile();

  const servers = watchRequests();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(servers));
  Object.assign(env, {
    HOSTNAME: host,
    PORT,
    NEXT_MANUAL_SIG_HANDLE: '1',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  const address = env.NEXTAUTH_URL ? undefined : networkAddress();
  if (address) console.log(`Friends on your network can open ${address}`);
  await import(new URL('server.js', import.meta.url).href);
}
