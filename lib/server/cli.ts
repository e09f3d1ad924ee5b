// The `kuvid` command. The build bundles it beside Next's standalone server.
import { subscribe } from 'node:diagnostics_channel';
import { accessSync, constants, mkdirSync } from 'node:fs';
import type { IncomingMessage, Server } from 'node:http';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { version } from '@/package.json';
import { dataFolder, dropForgedHeaders, networkAddress } from './settings';
import { shutdown } from './shutdown';

const HELP = `Usage: kuvid [options]

Serves the KuVid arcade.

  --port <number>      Port to listen on (default: PORT, or 3000)
  --host <address>     Address to listen on (default: localhost; 0.0.0.0 for all)
  --data-dir <folder>  Where SQLite keeps accounts (default: KUVID_DATA_DIR, or ./kuvid-data)
  --help               Show this text
  --version            Show the version

Environment:
  DATABASE_URL         Keep accounts in this PostgreSQL database instead
  NEXTAUTH_URL         The site's public address, when behind a proxy
  NEXTAUTH_SECRET      Key for sign-ins (default: generated, and kept in the database)
  KUVID_TRUST_PROXY    1 to believe a proxy's X-Forwarded-For, -Host and -Proto
  KUVID_MAX_ROOMS      The most rooms that this instance holds at once (default: 100)`;

const DRAIN_MS = 10_000;

function readSetting<Value>(schema: z.ZodType<Value>, text: string | undefined, rule: string): Value {
  const parsed = schema.safeParse(text?.trim() || undefined);
  if (!parsed.success) throw new Error(rule);
  return parsed.data;
}

function prepareDataFolder(): void {
  // The standalone server changes directory, so the path is fixed first.
  const folder = (process.env.KUVID_DATA_DIR = dataFolder());
  if (process.env.DATABASE_URL) return;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Error(`The data folder ${folder} cannot be written to. ${(error as Error).message}`);
  }
}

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

async function main(): Promise<void> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values } = parseArgs({
    options: { port: text, host: text, 'data-dir': text, help: { ...flag, short: 'h' }, version: flag },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version);

  const { env } = process;
  const port = readSetting(
    z.coerce.number().int().min(1).max(65535).default(3000),
    values.port ?? env.PORT,
    'The port must be a whole number from 1 to 65535.',
  );
  const trustsProxy = readSetting(
    z.stringbool().default(false),
    env.KUVID_TRUST_PROXY,
    'KUVID_TRUST_PROXY must be 1 or 0.',
  );
  const site = readSetting(
    z.url({ protocol: /^https?$/ }).optional(),
    env.NEXTAUTH_URL,
    'NEXTAUTH_URL must be an address such as https://arcade.example.org.',
  );
  readSetting(
    z
      .string()
      .regex(/^postgres(ql)?:\/\//)
      .optional(),
    env.DATABASE_URL,
    'DATABASE_URL must start with postgres://.',
  );
  readSetting(
    z.coerce.number().int().min(1).optional(),
    env.KUVID_MAX_ROOMS,
    'KUVID_MAX_ROOMS must be a whole number of at least 1.',
  );
  if (site) env.NEXTAUTH_URL = new URL(site).origin;
  else delete env.NEXTAUTH_URL;
  if (values['data-dir']) env.KUVID_DATA_DIR = values['data-dir'];
  prepareDataFolder();

  const servers = watchRequests();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(servers));
  Object.assign(env, {
    PORT: String(port),
    KUVID_TRUST_PROXY: trustsProxy ? '1' : '0',
    HOSTNAME: values.host || 'localhost',
    NEXT_MANUAL_SIG_HANDLE: '1',
    NEXT_TELEMETRY_DISABLED: '1',
  });
  const address = site ? undefined : networkAddress();
  if (address) console.log(`Friends on your network can open ${address}`);
  await import(new URL('server.js', import.meta.url).href);
}

await main().catch((error: Error) => {
  console.error(`kuvid: ${error.message}\nSee kuvid --help.`);
  process.exit(2);
});
