import { Socket } from 'node:net';
import { CompiledQuery, type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

/** After a failover the old server's connections stay open and say nothing. One that is silent this long is closed. */
export const SILENCE_MS = 10_000;

/** By itself pg checks the certificate in these modes, and psql does not. */
function withPsqlSslModes(url: string): string {
  const differs = /[?&]sslmode=(require|prefer)\b/.test(url) && !url.includes('uselibpqcompat');
  return differs ? `${url}&uselibpqcompat=true` : url;
}

export function connectionSettings(url: string, silenceMs: number = SILENCE_MS): pg.ClientConfig {
  return {
    connectionString: withPsqlSslModes(url),
    connectionTimeoutMillis: 5000,
    stream() {
      const socket = new Socket();
      return socket.setTimeout(silenceMs, () =>
        socket.destroy(new Error('PostgreSQL has stopped answering.')),
      );
    },
  };
}

export function openPool(url: string, { max, silenceMs }: { max?: number; silenceMs?: number }): pg.Pool {
  const pool = new pg.Pool({ ...connectionSettings(url, silenceMs), max, idleTimeoutMillis: SILENCE_MS / 2 });
  // A connection that drops would otherwise end the process. Its query fails, and the pool makes another.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

export function postgresDialect(url: string, silenceMs: number = SILENCE_MS): Dialect {
  const pool = openPool(url, { silenceMs });
  // A transaction that we can no longer reach would otherwise keep its locks.
  const limit = CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${SILENCE_MS}`);
  return new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => void (await connection.executeQuery(limit).catch(() => {})),
  });
}
