import pg from 'pg';
import { connectionSettings, openPool, SILENCE_MS } from '../../database/postgres';

const NAME = 'kuvid_rooms';
const RETRY_MS = 500;
/** A notification holds less than 8,000 bytes, and a character takes up to four. */
const PIECE = /.{1,1900}/gsu;

/** Carries text to every instance on one PostgreSQL, this one included, in order. What is sent during an outage is lost. */
export class Channel {
  private readonly sender: pg.Pool;

  constructor(
    private readonly url: string,
    private readonly onText: (text: string) => void,
  ) {
    this.sender = openPool(url, { max: 1 });
    void this.listen();
  }

  /** Has one connection at a time. The next is made only once that has been closed, whatever was wrong with it. */
  private async listen(): Promise<void> {
    const client = new pg.Client(connectionSettings(this.url));
    let text = '';
    client.on('error', () => {});
    client.on('notification', ({ payload = '' }) => {
      const [left, piece] = [parseInt(payload), payload.slice(payload.indexOf(' ') + 1)];
      const whole = text + piece;
      text = left > 0 ? whole : '';
      if (left === 0) this.onText(whole);
    });
    const ended = new Promise((resolve) => client.once('end', resolve));
    // Asking again changes nothing, and tells a quiet connection from a dead one.
    const ask = (): Promise<unknown> => client.query(`LISTEN ${NAME}`).catch(() => client.end());
    const timer = setInterval(ask, SILENCE_MS / 4).unref();
    await client.connect().then(
      () => ask().then(() => ended),
      () => void client.end(),
    );
    clearInterval(timer);
    setTimeout(() => this.listen(), RETRY_MS).unref();
  }

  /** The pieces of one statement arrive together. Each starts with how many follow it. */
  send(text: string): void {
    const pieces = (text.match(PIECE) ?? []).map((piece, index, all) => `${all.length - 1 - index} ${piece}`);
    this.sender
      .query('select pg_notify($1, piece) from unnest($2::text[]) as piece', [NAME, pieces])
      .catch(() => {});
  }
}
