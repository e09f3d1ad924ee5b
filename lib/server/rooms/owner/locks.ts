import { Mutex } from 'async-mutex';
import pg from 'pg';
import { connectionSettings, SILENCE_MS } from '../../database/postgres';

/** Sets our advisory locks apart from any others in the database. */
const LOCK_CLASS = 3020;

/** Which rooms this instance owns, as PostgreSQL's advisory locks. They all go when its one connection does. */
export class RoomLocks {
  private client?: pg.Client;
  private readonly turns = new Mutex();

  constructor(
    private readonly url: string,
    private readonly onLost: () => void,
  ) {
    // This tells a quiet connection from a dead one, at both ends.
    setInterval(
      () => void (this.client && !this.turns.isLocked() && this.query('select 1').catch(() => {})),
      SILENCE_MS / 4,
    ).unref();
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client(connectionSettings(this.url));
    const lose = (): void => {
      if (this.client !== client) return;
      this.client = undefined;
      this.onLost();
    };
    await client.on('error', lose).on('end', lose).connect();
    // From PostgreSQL 14 on, this frees the rooms of an instance that is cut off.
    await client.query(`set idle_session_timeout = ${SILENCE_MS}`).catch(() => {});
    return client;
  }

  private query(text: string, values: unknown[] = []): Promise<pg.QueryResult<{ done: boolean }>> {
    return this.turns.runExclusive(async () => (this.client ??= await this.connect()).query(text, values));
  }

  async take(code: string): Promise<boolean> {
    const { rows } = await this.query('select pg_try_advisory_lock($1, hashtext($2)) as done', [
      LOCK_CLASS,
      code,
    ]);
    return rows[0]?.done === true;
  }

  release(code: string): void {
    // If this fails, the connection has gone, and the lock with it.
    if (this.client)
      this.query('select pg_advisory_unlock($1, hashtext($2))', [LOCK_CLASS, code]).catch(() => {});
  }
}
