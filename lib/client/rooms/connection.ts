import { immutableJSONPatch } from 'immutable-json-patch';
import { atom } from 'jotai';
import { io, type Socket } from 'socket.io-client';
import type { Tagged } from '@/game/engine/definition';
import { ApiError } from '@/lib/formats/api';
import { extend, type KnownLog, pieceOf } from '@/lib/formats/logs';
import {
  BATCH,
  type Message,
  type Patch,
  type Reaction,
  type Refusal,
  type Reply,
  type RoomView,
  type ServerEvents,
  SOCKET_PATH,
  type SyncAnswer,
  ticksIn,
  type Update,
  type Welcome,
} from '@/lib/formats/rooms';
import { store } from '../store';

const RETRY_MS = 500;
const REPLY_MS = 5000;
/** A batch with no new command waits this long after the last. */
const QUIET_BATCH_MS = 490;

export type RoomSocket = Socket<
  ServerEvents,
  { message(message: Message, reply?: (reply: Reply) => void): void }
>;

export interface Identity {
  code: string;
  token: string;
  nickname?: string;
  /** A secret that all tabs of this browser share, so that a removal holds for each. */
  device?: string;
  isWatching?: boolean;
}

export function openSocket(url: string = '', options: object = {}): RoomSocket {
  const socket: RoomSocket = io(url, {
    path: SOCKET_PATH,
    addTrailingSlash: false,
    forceNew: true,
    autoConnect: false,
    // Polling is for a network that lets no WebSocket through.
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: 3000,
    reconnectionDelay: RETRY_MS / 2,
    reconnectionDelayMax: 2 * RETRY_MS,
    ...options,
  });
  // Some networks leave a WebSocket unanswered. An attempt that hangs is given up, and the next starts with the other way.
  const manager = socket.io;
  manager.on('error', ({ message }) => void (message === 'timeout' && manager.opts.transports?.reverse()));
  return socket;
}

const errorOf = ({ status, code, message }: Refusal): ApiError => new ApiError(status, code, message);

/** One member's connection to a room: what the server has said, the round's logs, and its clock. */
export class RoomConnection {
  readonly roomAtom = atom<RoomView | undefined>(undefined);
  readonly isCutOffAtom = atom(false);
  /** Why this page can go on no longer. */
  readonly faultAtom = atom<ApiError | undefined>(undefined);
  readonly reactionsAtom = atom<readonly { member: number; reaction: Reaction; key: number }[]>([]);
  room?: RoomView;
  welcome?: Welcome;
  /** As far as the server has confirmed them. A round keeps its objects, which are emptied if its owner changes. */
  logs: KnownLog[] = [];
  check?: Update['check'];
  standings: Required<Update>['standings'] = { scores: [], done: [] };
  /** Whether the logs reached the server's when they were last asked for. */
  isCaughtUp = false;
  /** The round's clock less ours. Lag only ever makes this too small, so the game never runs ahead. */
  private offset = -Infinity;
  /** Whose logs we are sent, beside our own. */
  private followed: readonly number[] = [];
  private isJoined = false;
  private isSyncing = false;
  private isClosed = false;
  private uploaded = { at: -Infinity, count: 0 };

  constructor(
    readonly identity: Identity,
    private readonly socket: RoomSocket = openSocket(),
  ) {
    socket.auth = (give) => give({ ...identity, visit: this.welcome?.visit });
    socket
      .on('welcome', (welcome) => {
        this.welcome = welcome;
        this.isJoined = true;
        void this.sync();
      })
      .on('refused', (refusal) => this.takeRefusal(refusal))
      .on('room', (room) => this.takeRoom(room))
      .on('patch', (patch) => this.takePatch(patch))
      .on('version', (version) => void (version > (this.room?.version ?? 0) && this.sync()))
      .on('update', (update) => void (this.takeUpdate(update) || this.sync()))
      .on('reaction', (sent) =>
        store.set(this.reactionsAtom, (old) => [
          ...old.slice(-7),
          { ...sent, key: (old.at(-1)?.key ?? 0) + 1 },
        ]),
      )
      .on('connect_error', () => store.set(this.isCutOffAtom, true))
      .on('disconnect', (reason) => {
        this.isJoined = false;
        store.set(this.isCutOffAtom, true);
        // After any other, the socket tries again by itself.
        if (reason === 'io server disconnect')
          setTimeout(() => this.isClosed || socket.connect(), 4 * RETRY_MS);
      })
      .connect();
  }

  /** Calls back at each update of the logs, until the returned function is called. */
  onUpdate(listener: () => void): () => void {
    this.socket.on('update', listener);
    return () => void this.socket.off('update', listener);
  }

  close(): void {
    this.isClosed = true;
    this.socket.disconnect();
  }

  /** Ticks since the round began, with their fraction. Negative during the countdown. */
  get clock(): number {
    return ticksIn(performance.now() + this.offset);
  }

  /** Our index among the round's entrants, or −1. */
  get ownIndex(): number {
    return this.room?.round?.entrants.findIndex(({ member }) => member === this.welcome?.member) ?? -1;
  }

  /** The fields whose logs we need. */
  get fields(): number[] {
    const own = this.room?.round?.terms.isTable ? 0 : this.ownIndex;
    return [...new Set([own, ...this.followed])].filter((field) => field >= 0);
  }

  /** Has these fields' logs sent from now on, and no other rival's. */
  follow(fields: readonly number[]): void {
    this.followed = fields;
    void this.sync();
  }

  private takeRefusal(refusal: Refusal): void {
    const isPassing =
      refusal.code !== 'full' && (refusal.status === 503 || (refusal.status === 429 && this.welcome));
    if (isPassing) return;
    this.close();
    store.set(this.faultAtom, errorOf(refusal));
  }

  private takeRoom(room: RoomView): void {
    const old = this.room;
    if (old && room.version <= old.version) return;
    const isNewRound = room.round?.number !== old?.round?.number;
    if (isNewRound) {
      const count = room.round?.terms.isTable ? 1 : (room.round?.entrants.length ?? 0);
      this.logs = Array.from({ length: count }, () => ({ commands: [], throughTick: 0 }));
      this.standings = { scores: [], done: [] };
      this.followed = [];
    }
    if (isNewRound || room.epoch !== old?.epoch) {
      for (const log of this.logs) Object.assign(log, { commands: [], throughTick: 0 });
      Object.assign(this, { offset: -Infinity, check: undefined, isCaughtUp: false });
    }
    this.room = room;
    store.set(this.roomAtom, room);
    if (!this.isCaughtUp) void this.sync();
  }

  private takePatch({ from, changes }: Patch): void {
    const { room } = this;
    if (room?.version === from) this.takeRoom(immutableJSONPatch<RoomView>(room, changes));
    else if ((room?.version ?? 0) < from) void this.sync();
  }

  /** Tells whether it follows on from what is known. */
  private takeUpdate({ version, clockMs, pieces, check, standings }: Update): boolean {
    const known = this.room?.version ?? 0;
    if (version !== known) return version < known;
    if (this.room?.round) this.offset = Math.max(this.offset, clockMs - performance.now());
    this.check = check;
    this.standings = standings ?? this.standings;
    return pieces
      .map((piece) => this.logs[piece.field] && extend(this.logs[piece.field] as KnownLog, piece))
      .every(Boolean);
  }

  private async request(message: Message): Promise<SyncAnswer | undefined> {
    const offline = new ApiError(0, 'offline', 'The room cannot be reached just now.');
    if (!this.isJoined) throw offline;
    const reply = (await this.socket
      .timeout(REPLY_MS)
      .emitWithAck('message', message)
      .catch(() => Promise.reject(offline))) as Reply;
    if ('error' in reply) throw errorOf(reply.error);
    return reply.answer;
  }

  /** Asks for whatever is missing, until nothing is. */
  private async sync(): Promise<void> {
    if (this.isSyncing) return;
    this.isSyncing = true;
    for (let isDone = false; !isDone && this.isJoined;) {
      const { fields } = this;
      const answer = await this.request({
        type: 'sync',
        fields,
        version: this.room?.version ?? 0,
        epoch: this.room?.epoch ?? 0,
        round: this.room?.round?.number ?? 0,
        fromTicks: this.logs.map(({ throughTick }) => throughTick),
      }).catch(() => new Promise<undefined>((resolve) => setTimeout(resolve, RETRY_MS)));
      if (!answer) continue;
      if (answer.room) this.takeRoom(answer.room);
      const isCurrent = answer.update.version === this.room?.version && fields.join() === this.fields.join();
      isDone = this.takeUpdate(answer.update) && !answer.hasMore && isCurrent;
      this.isCaughtUp ||= isDone;
      store.set(this.isCutOffAtom, false);
    }
    this.isSyncing = false;
  }

  /** Throws an `ApiError` if the room refuses, or cannot be reached. */
  async send(message: Message): Promise<void> {
    if (message.type === 'rename') this.identity.nickname = message.name;
    if (message.type === 'watch') this.identity.isWatching = message.isWatching;
    await this.request(message);
  }

  /** In a race: sends all of our log that the server has not confirmed, so whatever is lost goes again. */
  upload(own: KnownLog): void {
    const confirmed = this.logs[this.ownIndex];
    const round = this.room?.round;
    if (
      !this.isJoined ||
      !this.isCaughtUp ||
      !round ||
      round.ranking ||
      !confirmed ||
      own.throughTick <= confirmed.throughTick
    )
      return;
    const now = performance.now();
    if (own.commands.length === this.uploaded.count && now - this.uploaded.at < QUIET_BATCH_MS) return;
    this.uploaded = { at: now, count: own.commands.length };
    const throughTick = Math.min(own.throughTick, confirmed.throughTick + BATCH.ticks);
    const piece = pieceOf({ commands: own.commands, throughTick }, confirmed.throughTick, BATCH.commands / 2);
    this.socket.emit('message', { type: 'batch', round: round.number, ...piece });
  }

  /** At a table. Those that are given while the connection is down are lost. */
  sendCommands(commands: Tagged[]): void {
    const round = this.room?.round?.number;
    if (this.isJoined && round && commands.length > 0)
      this.socket.emit('message', { type: 'commands', round, commands });
  }
}
