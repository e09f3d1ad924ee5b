import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Kysely } from 'kysely';
import { encode } from 'next-auth/jwt';
import { patientDialect } from '@/lib/server/database/database';
import { applySettings, readSettings } from '@/lib/server/settings';
import { freshStorage, startSite } from '../../../server/site';

const secret = 'benchmark';

const postgres = process.env.TEST_DATABASE_URL;
/** With PEER set to another build's `dist/kuvid.js`, each measurement is made of that too. */
const BUILDS = { '': undefined, ...(process.env.PEER && { ', the peer': process.env.PEER }) };

/** Runs `work` on a new site on SQLite, and again on PostgreSQL. */
export async function onBothDatabases(work, env = {}) {
  for (const [name, url] of Object.entries({ SQLite: '', PostgreSQL: postgres }))
    for (const [build, command] of Object.entries(BUILDS)) {
      process.env.TEST_DATABASE_URL = url;
      const storage = await freshStorage();
      const site = await startSite({ ...storage.env, ...env, NEXTAUTH_SECRET: secret }, { command });
      applySettings(readSettings(storage.env));
      const db = new Kysely({ dialect: await patientDialect(storage.env.DATABASE_URL) });
      try {
        await work({ name: name + build, site, db });
      } finally {
        await db.destroy();
        await site.stop().then(storage.remove);
      }
    }
}

/** A client with a connection of its own. It uses node:http, which leaves the server more of the machine than fetch. */
export function client(site, headers = {}) {
  const agent = new Agent({ keepAlive: true, timeout: 4000 });
  return async (method, path, body = undefined, signal = undefined) => {
    const start = performance.now();
    const sent = typeof body === 'string' ? body : JSON.stringify(body);
    const [response] = await once(
      request(site.url + path, { method, agent, headers, signal }).end(sent),
      'response',
    );
    const answer = await text(response);
    return { status: response.statusCode, ms: performance.now() - start, body: JSON.parse(answer) };
  };
}

export const accountRow = (id) => ({ id, name: id, name_key: id, version: 1, created_at: 0 });

/** Signs in without a password, since hashing hundreds would take longer than the measuring. */
export async function cookieOf(id) {
  return `next-auth.session-token=${await encode({ token: { sub: id, version: 1 }, secret })}`;
}

export async function signedIn(site, id) {
  return client(site, { cookie: await cookieOf(id) });
}

export async function newPlayers(site, db, kind, count) {
  const ids = Array.from({ length: count }, (_, index) => `${kind} ${index}`);
  await db.insertInto('accounts').values(ids.map(accountRow)).execute();
  return Promise.all(ids.map((id) => signedIn(site, id)));
}

export function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, slowest ${at(1)} ms`;
}

/** Of a process and all its threads, on Linux. */
export function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}
