import { randomUUID } from 'node:crypto';

import { ApiError } from '@/lib/formats/api';
import type { Refusal } from '@/lib/formats/rooms';

import { refusalOf } from '../http/route';
import { Channel } from './channel';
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

/** How instances on one PostgreSQL reach each other's rooms. */
export class Cluster {
  private readonly id = randomUUID();
  private readonly channel: Channel;
  private readonly waiting = new Map<string, (letter: Extract<Letter, { kind: 'answer' }>) => void>();

  constructor(
    url: string,
    private readonly handlers: Handlers,
  ) {
    this.channel = new Channel(url, (text) => {
      if (!text.startsWith(this.id)) this.read(JSON.parse(text.slice(this.id.length)) as Letter);
    });
  }

  private post(letter: Letter): void {
    this.channel.send(this.id + JSON.stringify(letter));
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
