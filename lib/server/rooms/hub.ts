import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { Server } from 'socket.io';
import { ApiError } from '@/lib/formats/api';
import { SOCKET_PATH } from '@/lib/formats/rooms';
import { settings } from '../settings';
import { shared } from '../shared';
import { Cluster } from './cluster';
import { LiveRoom, type News, PULSE_MS } from './live-room';
import { RoomLocks } from './locks';
import { namesOf } from '../accounts/accounts';
import { followAccounts } from './members';
import { answer, type AnswerOf, type RequestName, type RequestOf } from './requests';
import { isPlaying } from './room';
import { claimRoom } from './store';

/** A room that no one has asked about for this long leaves memory, unless a round is under way. */
const UNUSED_MS = 30_000;
/** Other instances ask about their rooms more often than this, for as long as they have listeners. */
const REMOTE_MS = 10_000;
/** How long another instance is taken to own a room, before its lock is tried again. */
const OWNER_MS = 1000;
const ACCOUNT_PULSES = 2000 / PULSE_MS;
const MAX_MESSAGE_KB = 256;

interface Owned {
  live: LiveRoom;
  askedAt: number;
  /** When another instance last did. */
  askedFromAfarAt: number;
}

export const serverFull = (): ApiError =>
  new ApiError(503, 'full', 'This server has as many rooms as it can take. Try again in a few minutes.');

/** This instance's rooms, and the way to all others. The first instance that is asked about a room becomes its owner. */
class Hub {
  readonly io = new Server({
    ...{ path: SOCKET_PATH, addTrailingSlash: false, serveClient: false, allowUpgrades: false },
    ...{
      maxHttpBufferSize: MAX_MESSAGE_KB * 1024,
      connectTimeout: 5000,
      pingInterval: 5000,
      pingTimeout: 15_000,
    },
  });
  /** Emits each room's news under `room <code>`, wherever its owner is. */
  readonly news = new EventEmitter<Record<`room ${string}`, [News]>>().setMaxListeners(0);
  private readonly owned = new Map<string, Owned>();
  private readonly claims = new Map<string, Promise<Owned | undefined>>();
  private readonly elsewhere = new LRUCache<string, true>({ max: 10_000, ttl: OWNER_MS });
  private pulseCount = 0;
  private readonly cluster?: Cluster;
  private readonly locks?: RoomLocks;

  constructor(url: string | undefined) {
    setInterval(() => this.pulse(), PULSE_MS).unref();
    if (!url) return;
    this.locks = new RoomLocks(url, () => [...this.owned.keys()].forEach((code) => this.close(code)));
    this.cluster = new Cluster(url, {
      onNews: (code, news) => this.news.emit(`room ${code}`, news),
      onRequest: (code, name, request) => {
        const owned = this.owned.get(code);
        if (owned) owned.askedFromAfarAt = performance.now();
        return owned && (async () => this.answerHere(owned, name, request))();
      },
    });
  }

  get roomCount(): number {
    return this.owned.size;
  }

  get isFull(): boolean {
    return this.roomCount >= settings().KUVID_MAX_ROOMS;
  }

  private close(code: string): void {
    const owned = this.owned.get(code);
    if (!owned) return;
    owned.live.isClosed = true;
    this.owned.delete(code);
    this.locks?.release(code);
  }

  private pulse(): void {
    if (++this.pulseCount % ACCOUNT_PULSES === 0) this.checkAccounts().catch(() => {});
    for (const [code, { live, askedAt }] of this.owned) {
      const isUnused = performance.now() - askedAt > UNUSED_MS && !isPlaying(live.room) && live.isAtRest;
      if (live.isClosed || isUnused) this.close(code);
      else live.pulse(this.pulseCount);
    }
  }

  /** The host's commands run in another process, so rooms ask the database what has become of their members. */
  private async checkAccounts(): Promise<void> {
    const rooms = [...this.owned.values()].map(({ live }) => live);
    const ids = rooms.flatMap(({ room }) => room.members.flatMap(({ accountId }) => accountId ?? []));
    if (ids.length === 0) return;
    const names = await namesOf(ids);
    for (const { room } of rooms) followAccounts(room, names);
  }

  private announce(code: string, news: News): void {
    const owned = this.owned.get(code);
    this.news.emit(`room ${code}`, news);
    if (owned && performance.now() - owned.askedFromAfarAt < REMOTE_MS) this.cluster?.sendNews(code, news);
  }

  private async claim(code: string): Promise<Owned | undefined> {
    if (this.locks && !(await this.locks.take(code))) return void this.elsewhere.set(code, true);
    try {
      const claimed = await claimRoom(code);
      // A room whose owner has died is taken on whatever the load.
      if (this.isFull && claimed.room.members.length === 0) throw serverFull();
      const live = new LiveRoom(code, claimed, (news) => this.announce(code, news));
      const owned = { live, askedAt: performance.now(), askedFromAfarAt: -Infinity };
      this.owned.set(code, owned);
      this.announce(code, ['room', live.stored.view]);
      return owned;
    } catch (error) {
      this.locks?.release(code);
      throw error;
    }
  }

  /** Gives nothing if another instance owns the room. */
  private find(code: string): Owned | Promise<Owned | undefined> | undefined {
    if (this.owned.get(code)?.live.isClosed) this.close(code);
    const owned = this.owned.get(code);
    if (owned || this.elsewhere.has(code)) return owned;
    const claim = this.claims.get(code) ?? this.claim(code).finally(() => this.claims.delete(code));
    this.claims.set(code, claim);
    return claim;
  }

  private answerHere(owned: Owned, name: RequestName, request: unknown): unknown {
    owned.askedAt = performance.now();
    return answer(owned.live, name, request);
  }

  async ask<Name extends RequestName>(
    code: string,
    name: Name,
    request: RequestOf<Name>,
  ): Promise<AnswerOf<Name>> {
    const owned = await this.find(code);
    if (!owned) return (await this.cluster?.ask(code, name, request)) as AnswerOf<Name>;
    try {
      return (await this.answerHere(owned, name, request)) as AnswerOf<Name>;
    } catch (error) {
      // Nothing of the request was stored, so it is put to the room as that now is.
      if (owned.live.isClosed) return this.ask(code, name, request);
      throw error;
    }
  }

  /** As `ask`, but with no answer. Where it can be done at once it gives no promise, and throws any refusal. */
  tell<Name extends RequestName>(
    code: string,
    name: Name,
    request: RequestOf<Name>,
  ): Promise<unknown> | undefined {
    const send = (owned?: Owned): Promise<unknown> | undefined => {
      const result = owned ? this.answerHere(owned, name, request) : this.cluster?.tell(code, name, request);
      return result instanceof Promise ? result : undefined;
    };
    const found = this.find(code);
    return found instanceof Promise ? found.then(send) : send(found);
  }

  /** Stores every room, so that its next owner loses nothing. */
  async storeAll(): Promise<void> {
    await Promise.allSettled([...this.owned.values()].map(({ live }) => live.store()));
  }
}

export function hub(): Hub {
  return shared('hub', () => new Hub(settings().DATABASE_URL));
}
