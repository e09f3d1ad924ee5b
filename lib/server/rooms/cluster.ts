import { randomUUID } from 'node:crypto';
import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import type { Server } from 'socket.io';
import { ApiError } from '@/lib/formats/api';
import type { Refusal } from '@/lib/formats/rooms';
import { connectionSettings, openPool } from '../database/postgres';
import { refusalOf } from '../http/route';
import { moved, type News } from './live-room';
import type { RequestName } from './requests';

const ANSWER_MS = 3000;

type Letter =
  | { kind: 'request'; id: string; code: string; name: RequestName; request: unknown }
  | { kind: 'answer'; id: string; answer?: unknown; refusal?: Refusal }
  | { kind: 'news'; code: string; news: News };

interface Handlers {
  /** Gives nothing unless this instance owns the room. */
  onRequest(code: string, name: RequestName, request: unknown): Promise<unknown> | undefined;
  onNews(code: string, news: News): void;
}

/** The adapter listens on what `connect` gives, and sends through `query`. One sender keeps the letters in order. */
function poolFor(url: string): pg.Pool {
  const sender = openPool(url, { max: 1 });
  const connect = async (): Promise<pg.Client> => {
    const client = new pg.Client(connectionSettings(url));
    await client.on('error', () => {}).connect();
    return client;
  };
  return { connect, query: sender.query.bind(sender) } as unknown as pg.Pool;
}

/** How instances on one PostgreSQL reach each other's rooms, through Socket.IO's adapter. */
export class Cluster {
  private readonly waiting = new Map<string, (letter: Extract<Letter, { kind: 'answer' }>) => void>();

  constructor(
    private readonly io: Server,
    url: string,
    private readonly handlers: Handlers,
  ) {
    io.adapter(createAdapter(poolFor(url)));
    io.on('letter', (text: string) => this.read(JSON.parse(text) as Letter));
  }

  /** As text, since the adapter would turn `undefined` into `null` in a long one. */
  private post(letter: Letter): void {
    this.io.serverSideEmit('letter', JSON.stringify(letter));
  }

  private read(letter: Letter): void {
    if (letter.kind === 'news') return this.handlers.onNews(letter.code, letter.news);
    const { id } = letter;
    if (letter.kind === 'answer') return this.waiting.get(id)?.(letter);
    const answering = this.handlers.onRequest(letter.code, letter.name, letter.request);
    answering?.then(
      (answer) => id && this.post({ kind: 'answer', id, answer }),
      (error: unknown) => id && this.post({ kind: 'answer', id, refusal: refusalOf(error) }),
    );
  }

  sendNews(code: string, news: News): void {
    this.post({ kind: 'news', code, news });
  }

  /** Sends a request to whichever instance owns the room, and waits for no answer. */
  tell(code: string, name: RequestName, request: unknown): void {
    this.post({ kind: 'request', id: '', code, name, request });
  }

  ask(code: string, name: RequestName, request: unknown): Promise<unknown> {
    const id = randomUUID();
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(moved()), ANSWER_MS).unref();
      this.waiting.set(id, ({ answer, refusal }) =>
        refusal ? reject(new ApiError(refusal.status, refusal.code, refusal.message)) : resolve(answer),
      );
      this.post({ kind: 'request', id, code, name, request });
    }).finally(() => this.waiting.delete(id));
  }
}
