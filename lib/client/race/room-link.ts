import { atom, type PrimitiveAtom } from 'jotai';
import {
  type Admission,
  type Pair,
  type RoomNews,
  type RoomView,
  SEAT_HEADER,
  type Side,
} from '@/lib/formats/races';
import { api, hasStatus } from '../api';
import type { KnownLog } from '../match/field';
import { store } from '../store';

const RETRY_MS = 400;
/** The server speaks every 4 s at least. */
const SILENCE_MS = 9000;
const REQUEST_MS = 5000;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Tries until the server answers. Every request about a room is safe to repeat. */
async function retryUntilAnswered<Answer>(
  request: () => Promise<Answer>,
  signal: AbortSignal,
  onTrouble?: () => void,
): Promise<Answer> {
  for (;;) {
    signal.throwIfAborted();
    try {
      return await request();
    } catch (error) {
      if (!hasStatus(error, 0, 429, 503)) throw error;
      onTrouble?.();
      await sleep(RETRY_MS);
    }
  }
}

/** One seat's connection to its room: what the server has said, and its clock. */
export class RoomLink {
  readonly side: Side;
  room: RoomView;
  /** The round's two logs, as far as the server has confirmed them. */
  logs: Pair<KnownLog> = [
    { commands: [], throughTick: 0 },
    { commands: [], throughTick: 0 },
  ];
  /** The room as it was when a player, the round or its result last changed. */
  readonly roomAtom: PrimitiveAtom<RoomView>;
  readonly isCutOffAtom = atom(false);
  /** Why this page can go on no longer. */
  readonly faultAtom = atom<unknown>(null);
  private readonly key: string;
  /** The server's clock less ours. Lag only ever makes this too small, so the game never runs ahead. */
  private offset = -Infinity;

  static async join(code: string, token: string, signal: AbortSignal): Promise<RoomLink> {
    const admission = await retryUntilAnswered(
      () => api<Admission>('POST', `/races/${code}/seat`, { body: { token } }),
      signal,
    );
    return new RoomLink(code, token, admission, signal);
  }

  private constructor(
    readonly code: string,
    token: string,
    admission: Admission,
    readonly signal: AbortSignal,
  ) {
    this.side = admission.side;
    this.key = `${token}.${admission.visit}`;
    this.room = admission.room;
    this.roomAtom = atom(admission.room);
    this.receive(admission);
    this.listen();
  }

  now(): number {
    return performance.now() + this.offset;
  }

  private receive({ room, logs }: Pick<RoomNews, 'room'> & Partial<RoomNews>): void {
    this.offset = Math.max(this.offset, room.now - performance.now());
    store.set(this.isCutOffAtom, false);
    const isNewer = room.version >= this.room.version;
    if (room.round?.number !== this.room.round?.number) {
      if (!isNewer) return;
      this.logs = this.logs.map((): KnownLog => ({ commands: [], throughTick: 0 })) as Pair<KnownLog>;
    }
    for (const [side, known] of this.logs.entries()) {
      const [news, throughTick = 0] = [logs?.[side], room.round?.lanes[side]?.throughTick];
      if (!news || news.fromTick > known.throughTick || throughTick <= known.throughTick) continue;
      for (const entry of news.commands) if (entry[0] >= known.throughTick) known.commands.push(entry);
      known.throughTick = throughTick;
    }
    if (!isNewer) return;
    // A result needs the logs that led to it. If it came without them, the whole room is fetched.
    if (room.round?.result && !logs && !this.room.round?.result) return void this.refresh();
    this.room = room;
    const summary = ({ players, round }: RoomView): string =>
      JSON.stringify([players, round?.number, round?.result]);
    if (summary(room) !== summary(store.get(this.roomAtom))) store.set(this.roomAtom, room);
  }

  private async refresh(): Promise<void> {
    await retryUntilAnswered(() => api<RoomNews>('GET', `/races/${this.code}`), this.signal).then(
      (news) => this.receive(news),
      (error: unknown) => this.fail(error),
    );
  }

  private fail(error: unknown): void {
    if (!this.signal.aborted) store.set(this.faultAtom, error);
  }

  private listen(): void {
    if (this.signal.aborted || store.get(this.faultAtom)) return;
    const source = new EventSource(`/api/races/${this.code}/events`);
    const close = (): void => {
      clearTimeout(watchdog);
      source.close();
      this.signal.removeEventListener('abort', close);
    };
    // An event stream gives no reason when it fails, so a plain request is made to get one.
    const reopen = async (): Promise<void> => {
      close();
      store.set(this.isCutOffAtom, true);
      await sleep(RETRY_MS);
      await this.refresh();
      this.listen();
    };
    let watchdog = setTimeout(reopen, SILENCE_MS);
    source.onerror = reopen;
    source.onmessage = ({ data }: MessageEvent<string>) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(reopen, SILENCE_MS);
      this.receive(JSON.parse(data) as RoomNews);
    };
    this.signal.addEventListener('abort', close);
  }

  /** Sends something for this seat until it is answered. Tells whether it was taken. */
  async send(method: string, path: string, body?: unknown): Promise<boolean> {
    const options = { body, headers: { [SEAT_HEADER]: this.key }, timeoutMs: REQUEST_MS };
    const request = async (): Promise<void> => {
      const sentAt = performance.now();
      const room = await api<RoomView>(method, `/races/${this.code}${path}`, options);
      // The server read its clock after we sent, so this bounds the offset from above, even if that clock was set back.
      this.offset = Math.min(this.offset, room.now - sentAt);
      this.receive({ room });
    };
    return retryUntilAnswered(request, this.signal, () => store.set(this.isCutOffAtom, true)).then(
      () => true,
      (error: unknown) => (this.fail(error), false),
    );
  }
}
