import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

export const COMMAND = resolve(process.env.TEST_COMMAND ?? 'dist/kuvid.js');

/** The environment without the developer's own settings, so that no test touches a real database. */
export const bareEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^(DATABASE_URL|PORT|NODE_ENV|(KUVID|NEXTAUTH|OIDC|GITHUB|GOOGLE)_.*)$/.test(key),
  ),
);

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

export async function onPostgres(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** An empty database: in PostgreSQL if TEST_DATABASE_URL names one, and else a folder for SQLite. */
export async function freshStorage() {
  const folder = mkdtempSync(join(tmpdir(), 'kuvid-'));
  const env = { KUVID_DATA_DIR: folder };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (process.env.TEST_DATABASE_URL) {
    await onPostgres(`CREATE DATABASE ${name}`);
    env.DATABASE_URL = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href;
  }
  const remove = async () => {
    rmSync(folder, { recursive: true });
    if (env.DATABASE_URL) await onPostgres(`DROP DATABASE ${name} WITH (FORCE)`);
  };
  return { env, remove };
}

/** Runs the built `kuvid` command on loopback, until `stop`. */
export async function startSite(
  env,
  { port = undefined, command = COMMAND, cwd = undefined, output = 'pipe', node = process.execPath } = {},
) {
  port ??= await freePort();
  const child = spawn(node, [command, '--host', '127.0.0.1', '--port', port], {
    cwd,
    stdio: ['ignore', output, output],
    env: { ...bareEnv, ...env },
  });
  const site = { url: `http://127.0.0.1:${port}`, port, env, pid: child.pid, log: '' };
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (site.log += chunk));
  const exit = once(child, 'exit');
  site.stop = async (signal = 'SIGTERM') => (child.kill(signal), (await exit)[0]);
  while (!(await fetch(`${site.url}/api/health`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error(`The server did not start:\n${site.log}`);
    await sleep(50);
  }
  return site;
}
