import { LRUCache } from 'lru-cache';
import { ApiError } from '@/lib/formats/api';
import { namesOf } from '../../accounts/accounts';
import { Queue } from '../../limits/queue';
import { settings } from '../../settings';
import { followAccounts, isHere } from '../rules/members';
import { isPlaying, type Room } from '../rules/room';
import { clearOldRounds } from './history';
import { LiveRoom, moved, PULSE_MS, type RoomEvent } from './live-room';
import { RoomLocks } from './locks';
import { claimRoom, clearIdleRooms } from './store';

/** A room that no one has asked about for this long leaves memory, unless a round is under way. */
const UNUSED_MS = 30_000;
/** How long another instance is taken to own a room, before its lock is tried again. */
const OWNER_MS = 1000;
const ACCOUNTS_MS = 2000;
const CLEAR_MS = 60_000;

/** A room's code, and the address of whoever asks for it. */
export interface Target {
  code: string;
  address: string;
}

function serverFull(isOverShare: boolean): ApiError {
  const cause = isOverShare
    ? 'Your address has half of this server’s rooms.'
    : 'This server has as many rooms as it can take.';
  return new ApiError(503, 'full', `${cause} Try again in a few minutes.`);
}

const isInUse = (room: Room): boolean =>
  isPlaying(room) || room.members.some((member) => member.kind !== 'bot' && isHere(member));

/** The rooms in this instance's memory. The first instance that is asked about a room becomes its owner. */
export class OwnedRooms {
  /** A room counts against the address that brought it into memory. */
  readonly places = new Queue({
    running: { all: settings().KUVID_MAX_ROOMS, address: Math.ceil(settings().KUVID_MAX_ROOMS / 2) },
    refusal: serverFull,
  });
  private readonly rooms = new Map<string, { live: LiveRoom; freePlace?: () => void }>();
  private readonly claims = new Map<string, Promise<LiveRoom | undefined>>();
  private readonly elsewhere = new LRUCache<string, true>({ max: 10_000, ttl: OWNER_MS });
  private readonly locks?: RoomLocks;
  private pulseCount = 0;
  private isStopping = false;

  constructor(private readonly announce: (code: string, event: RoomEvent) => void) {
    const url = settings().DATABASE_URL;
    if (url) this.locks = new RoomLocks(url, () => this.closeAll());
    setInterval(() => this.pulse(), PULSE_MS);
    setInterval(() => this.checkAccounts().catch(() => {}), ACCOUNTS_MS);
    setInterval(() => Promise.allSettled([clearIdleRooms(Date.now()), clearOldRounds()]), CLEAR_MS);
  }

  get count(): number {
    return this.rooms.size;
  }

  private close(code: string): void {
    const owned = this.rooms.get(code);
    if (!owned) return;
    owned.live.isClosed = true;
    owned.freePlace?.();
    this.rooms.delete(code);
    this.locks?.release(code);
  }

  private closeAll(): void {
    for (const code of this.rooms.keys()) this.close(code);
  }

  private pulse(): void {
    this.pulseCount++;
    for (const [code, { live }] of this.rooms) {
      const isUnused = performance.now() - live.askedAt > UNUSED_MS && !isPlaying(live.room) && live.isAtRest;
      if (live.isClosed || isUnused) this.close(code);
      else live.pulse(this.pulseCount);
    }
  }

  /** The host's commands run in another process, so rooms ask the database what has become of their members. */
  private async checkAccounts(): Promise<void> {
    const rooms = [...this.rooms.values()].map(({ live }) => live.room);
    const ids = rooms.flatMap(({ members }) => members.flatMap(({ accountId }) => accountId ?? []));
    if (ids.length === 0) return;
    const names = await namesOf(ids);
    for (const room of rooms) followAccounts(room, names);
  }

  private async claim({ code, address }: Target): Promise<LiveRoom | undefined> {
    if (this.isStopping) throw moved();
    if (this.locks && !(await this.locks.take(code))) return void this.elsewhere.set(code, true);
    try {
      const claimed = await claimRoom(code);
      // A room whose owner has died under its players is taken on whatever the load.
      const freePlace = await this.places.enter({ address }).catch((error: unknown) => {
        if (!isInUse(claimed.room)) throw error;
        return undefined;
      });
      const live = new LiveRoom({ code, address }, claimed, (event) => this.announce(code, event));
      this.rooms.set(code, { live, freePlace });
      this.announce(code, ['room', live.stored.view]);
      return live;
    } catch (error) {
      this.locks?.release(code);
      throw error;
    }
  }

  get(code: string): LiveRoom | undefined {
    if (this.rooms.get(code)?.live.isClosed) this.close(code);
    return this.rooms.get(code)?.live;
  }

  /** Gives nothing if another instance owns the room. */
  async getOrClaim(target: Target): Promise<LiveRoom | undefined> {
    const { code } = target;
    const live = this.get(code);
    if (live || this.elsewhere.has(code)) return live;
    const claim = this.claims.get(code) ?? this.claim(target).finally(() => this.claims.delete(code));
    this.claims.set(code, claim);
    return claim;
  }

  /** Stores every room and lets go of it, so that its next owner loses nothing. */
  async handOver(): Promise<void> {
    this.isStopping = true;
    await Promise.allSettled([...this.rooms.values()].map(({ live }) => live.store()));
    this.closeAll();
  }
}
