import jsonPatch from 'fast-json-patch';
import type { Server, Socket } from 'socket.io';
import type { Refusal, RoomView, ServerEvents, Update } from '@/lib/formats/rooms';
import type { RoomEvent } from '../owner/live-room';
import type { Target } from '../owner/owned-rooms';
import type { Credentials } from '../rules/members';
import type { RoomRouter } from './router';

/** What a socket has asked for in its last `sync`. */
interface Interests {
  /** Without them, all. */
  fields?: number[];
  takesPatches?: boolean;
}

type Piece = Update['pieces'][number];

export type MemberSocket = Socket<
  { message(data: unknown, reply?: unknown): void },
  ServerEvents,
  object,
  Interests
>;

interface Subscriber {
  credentials: Credentials;
  /** How many of the last updates it has not been sent. */
  owed: number;
}

const HEARTBEAT_MS = 1500;
/** The most updates that are sent as one. */
const MOST_JOINED = 10;

export function refuse(socket: MemberSocket, refusal: Refusal): void {
  socket.emit('refused', refusal);
  socket.disconnect(true);
}

/** If a piece between the two was lost on its way from another instance, the gap stays for clients to see. */
function joined(first: Piece | undefined, second: Piece): Piece {
  if (first?.throughTick !== second.fromTick) return second;
  const { field, throughTick } = second;
  return { field, fromTick: first.fromTick, throughTick, commands: first.commands.concat(second.commands) };
}

/** Sends updates as one, with only the fields that the socket follows. */
function send(socket: MemberSocket, updates: readonly Update[]): void {
  const last = updates.at(-1);
  if (!last) return;
  const { version, clockMs, check } = last;
  const { fields } = socket.data;
  const pieces = new Map<number, Piece>();
  let standings: Update['standings'];
  for (const update of updates) {
    if (update.version !== version) continue;
    standings = update.standings ?? standings;
    for (const piece of update.pieces)
      if (fields?.includes(piece.field) ?? true)
        pieces.set(piece.field, joined(pieces.get(piece.field), piece));
  }
  socket.emit('update', { version, clockMs, pieces: [...pieces.values()], check, standings });
}

/** A room's members who are connected to this instance. It passes events on to them, and tells the owner who they are. */
export class Subscribers {
  private readonly members = new Map<MemberSocket, Subscriber>();
  private updatedAt = -Infinity;
  private view?: RoomView;
  /** The last few, for those who have yet to be sent them. */
  private updates: Update[] = [];
  private readonly timer = setInterval(() => this.heartbeat(), HEARTBEAT_MS);

  constructor(
    private readonly rooms: RoomRouter,
    private readonly target: Target,
    private readonly io: Server,
    private readonly onEmpty: () => void,
  ) {
    rooms.events.on(`room ${target.code}`, this.forward);
  }

  private get credentials(): Credentials[] {
    return [...this.members.values()].map(({ credentials }) => credentials);
  }

  /** Encodes it once for them all. */
  private broadcast(sockets: Iterable<MemberSocket>, name: string, body: unknown): void {
    const ids = Array.from(sockets, ({ id }) => id);
    // To name no one is to name the whole server.
    if (ids.length > 0) this.io.to(ids).emit(name, body);
  }

  /** In a race, an update can wait for the next unless it has a command of a rival whom the member follows. */
  private canWait({ data: { fields } }: MemberSocket, { member }: Credentials, acting: number[]): boolean {
    const round = this.view?.round;
    if (!round || round.terms.isTable || !fields) return false;
    return fields.every((field) => !acting.includes(field) || round.entrants[field]?.member === member);
  }

  private sendOwed(socket: MemberSocket, subscriber: Subscriber): void {
    if (subscriber.owed > 0) send(socket, this.updates.slice(-subscriber.owed));
    subscriber.owed = 0;
  }

  private sendUpdate(update: Update): void {
    this.updatedAt = performance.now();
    this.updates = [...this.updates, update].slice(-MOST_JOINED);
    const acting = update.pieces.filter(({ commands }) => commands.length > 0).map(({ field }) => field);
    for (const [socket, subscriber] of this.members)
      if (++subscriber.owed === MOST_JOINED || !this.canWait(socket, subscriber.credentials, acting))
        this.sendOwed(socket, subscriber);
  }

  private sendRoom(room: RoomView): void {
    // As clients have it, with no undefined fields: a patch may not replace what is not there.
    const view = JSON.parse(JSON.stringify(room)) as RoomView;
    for (const [socket, subscriber] of this.members) this.sendOwed(socket, subscriber);
    const patch = this.view && { from: this.view.version, changes: jsonPatch.compare(this.view, view) };
    this.view = view;
    const sockets = [...this.members.keys()];
    const patched = patch ? sockets.filter(({ data }) => data.takesPatches) : [];
    this.broadcast(patched, 'patch', patch);
    this.broadcast(
      sockets.filter((socket) => !patched.includes(socket)),
      'room',
      view,
    );
    const visits = new Map(view.members.map(({ id, visit }) => [id, visit]));
    if (this.credentials.some(({ member, visit }) => visits.get(member) !== visit)) this.heartbeat();
  }

  private readonly forward = (event: RoomEvent): void => {
    if (event[0] === 'update') this.sendUpdate(event[1]);
    else if (event[0] === 'room') this.sendRoom(event[1]);
    else this.broadcast(this.members.keys(), event[0], event[1]);
  };

  /** This also makes an instance the room's owner, if that has died. */
  private heartbeat(): void {
    const sockets = [...this.members.keys()];
    this.rooms
      .ask(this.target, 'heartbeat', this.credentials)
      .then(({ version, refusals }) => {
        for (const [index, socket] of sockets.entries()) if (refusals[index]) refuse(socket, refusals[index]);
        // Updates carry it too.
        if (performance.now() - this.updatedAt > HEARTBEAT_MS)
          this.broadcast(this.members.keys(), 'version', version);
      })
      // It is soon tried again, and the members' own messages tell them of any trouble.
      .catch(() => {});
  }

  add(socket: MemberSocket, credentials: Credentials): void {
    this.members.set(socket, { credentials, owed: 0 });
    // One member has one connection. An older one may only be waiting to time out.
    const { member, visit } = credentials;
    for (const [other, { credentials: older }] of this.members)
      if (other !== socket && older.member === member && older.visit === visit) other.conn.close(true);
    socket.on('disconnect', () => this.drop(socket, credentials));
    this.heartbeat();
  }

  /** The answer to its `sync` brings the socket up to date, so it is owed nothing. */
  noteSync(socket: MemberSocket, interests: Interests): void {
    socket.data = interests;
    const subscriber = this.members.get(socket);
    if (subscriber) subscriber.owed = 0;
  }

  private drop(socket: MemberSocket, credentials: Credentials): void {
    this.members.delete(socket);
    if (!this.credentials.some(({ member }) => member === credentials.member))
      this.rooms.ask(this.target, 'drop', credentials, false).catch(() => {});
    if (this.members.size > 0) return;
    clearInterval(this.timer);
    this.rooms.events.off(`room ${this.target.code}`, this.forward);
    this.onEmpty();
  }
}
