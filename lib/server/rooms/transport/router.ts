import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { settings } from '../../settings';
import type { RoomEvent } from '../owner/live-room';
import { OwnedRooms, type Target } from '../owner/owned-rooms';
import { answer, type AnswerOf, type RequestName, type RequestOf } from '../owner/requests';
import { Cluster } from './cluster';

/** Other instances ask about a room more often than this, for as long as they have its members. */
const REMOTE_MS = 10_000;

/** Takes requests to a room's owner and brings its events back, whichever instance that is. */
export class RoomRouter {
  /** Emits each room's events under `room <code>`. */
  readonly events = new EventEmitter<Record<`room ${string}`, [RoomEvent]>>();
  readonly owned = new OwnedRooms((code, event) => {
    this.events.emit(`room ${code}`, event);
    if (this.watchedRemotely.has(code)) this.cluster?.sendEvent(code, event);
  });
  private readonly watchedRemotely = new LRUCache<string, true>({ ttl: REMOTE_MS, ttlAutopurge: true });
  private readonly cluster?: Cluster;

  constructor() {
    const url = settings().DATABASE_URL;
    if (!url) return;
    this.cluster = new Cluster(url, {
      onEvent: (code, event) => this.events.emit(`room ${code}`, event),
      onRequest: (code, name, request) => {
        const live = this.owned.get(code);
        if (live) this.watchedRemotely.set(code, true);
        return live && (async () => answer(live, name, request))();
      },
    });
  }

  /** Without `wantsAnswer`, an owner on another instance sends none, and no refusal. */
  async ask<Name extends RequestName>(
    target: Target,
    name: Name,
    request: RequestOf<Name>,
    wantsAnswer: boolean = true,
  ): Promise<AnswerOf<Name>> {
    const live = await this.owned.getOrClaim(target);
    if (!live)
      return (await this.cluster?.[wantsAnswer ? 'ask' : 'tell'](
        target.code,
        name,
        request,
      )) as AnswerOf<Name>;
    try {
      return (await answer(live, name, request)) as AnswerOf<Name>;
    } catch (error) {
      // Nothing of the request was stored, so it is put to the room as that now is.
      if (live.isClosed) return this.ask(target, name, request, wantsAnswer);
      throw error;
    }
  }
}
