import { randomUUID } from 'node:crypto';

import { ApiError } from '@/lib/formats/api';
import type { Refusal } from '@/lib/formats/rooms';

import { refusalOf } from '../../database/faults';
import { Channel } from './channel';
import { moved, type RoomEvent } from '../owner/live-room';
import type { RequestName } from '../owner/requests';

const ANSWER_MS = 3000;

type Message =
  | { kind: 'request'; id: string; code: string; name: RequestName; request: unknown }
  | { kind: 'answer'; id: string; answer?: unknown; refusal?: Refusal }
  | { kind: 'event'; code: string; event: RoomEvent };

interface Handlers {
  /** Gives nothing unless this instance owns the room. */
  onRequest(code: string, name: RequestName, request: unknown): Promise<unknown> | undefined;
  onEvent(code: string, event: RoomEvent): void;
}

/** How instances on one PostgreSQL reach each other's rooms. */
export class Cluster {
  private readonly id = randomUUID();
  private readonly channel: Channel;
  private readonly waiting = new Map<string, (message: Extract<Message, { kind: 'answer' }>) => void>();

  constructor(
    url: string,
    private readonly handlers: Handlers,
  ) {
    this.channel = new Channel(url, (text) => {
      if (!text.startsWith(this.id)) this.read(JSON.parse(text.slice(this.id.length)) as Message);
    });
  }

  private post(message: Message): void {
    this.channel.send(this.id + JSON.stringify(message));
  }

  private read(message: Message): void {
    if (message.kind === 'event') return this.handlers.onEvent(message.code, message.event);
    const { id } = message;
    if (message.kind === 'answer') return this.waiting.get(id)?.(message);
    const answering = this.handlers.onRequest(message.code, message.name, message.request);
    answering?.then(
      (answer) => id && this.post({ kind: 'answer', id, answer }),
      (error: unknown) => id && this.post({ kind: 'answer', id, refusal: refusalOf(error) }),
    );
  }

  sendEvent(code: string, event: RoomEvent): void {
    this.post({ kind: 'event', code, event });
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
