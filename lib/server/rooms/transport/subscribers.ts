import jsonPatch from 'fast-json-patch';
import type { Socket } from 'socket.io';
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

export type MemberSocket = Socket<
  { message(data: unknown, reply?: unknown): void },
  ServerEvents,
  object,
  Interests
>;

const HEARTBEAT_MS = 1500;

export function refuse(socket: MemberSocket, refusal: Refusal): void {
  socket.emit('refused', refusal);
  socket.disconnect(true);
}

/** Two updates as one. If one between them was lost on its way from another instance, the gap stays for clients to see. */
function joined(first: Update, second: Update): Update {
  if (first.version !== second.version) return second;
  const pieces = second.pieces.map((piece) => {
    const before = first.pieces[piece.field];
    if (before?.throughTick !== piece.fromTick) return piece;
    return { ...piece, fromTick: before.fromTick, commands: [...before.commands, ...piece.commands] };
  });
  return { ...second, pieces, standings: second.standings ?? first.standings };
}

function send(socket: MemberSocket, update: Update): void {
  const pieces = socket.data.fields?.flatMap((field) => update.pieces[field] ?? []) ?? update.pieces;
  socket.emit('update', { ...update, pieces });
}

/** A room's members who are connected to this instance. It passes events on to them, and tells the owner who they are. */
export class Subscribers {
  private readonly members = new Map<MemberSocket, Credentials>();
  private updatedAt = -Infinity;
  private view?: RoomView;
  /** The last update, and those who have yet to be sent it. */
  private held?: { update: Update; sockets: Set<MemberSocket> };
  private readonly timer = setInterval(() => this.heartbeat(), HEARTBEAT_MS);

  constructor(
    private readonly rooms: RoomRouter,
    private readonly target: Target,
    private readonly everyone: { emit(name: string, body: unknown): void },
    private readonly onEmpty: () => void,
  ) {
    rooms.events.on(`room ${target.code}`, this.forward);
  }

  /** In a race, an update can wait for the next unless it has a command of a rival whom the member follows. */
  private canWait({ data }: MemberSocket, { member }: Credentials, { pieces }: Update): boolean {
    const round = this.view?.round;
    if (!round || round.terms.isTable || !data.fields) return false;
    return data.fields.every(
      (field) => !pieces[field]?.commands.length || round.entrants[field]?.member === member,
    );
  }

  private sendUpdate(update: Update): void {
    const { held } = this;
    const both = held ? joined(held.update, update) : update;
    this.updatedAt = performance.now();
    this.held = { update, sockets: new Set() };
    for (const [socket, credentials] of this.members)
      if (held?.sockets.has(socket)) send(socket, both);
      else if (this.canWait(socket, credentials, update)) this.held.sockets.add(socket);
      else send(socket, update);
  }

  private sendRoom(view: RoomView): void {
    const { held } = this;
    this.held = undefined;
    if (held) for (const socket of held.sockets) send(socket, held.update);
    const patch = this.view && { from: this.view.version, changes: jsonPatch.compare(this.view, view) };
    this.view = view;
    for (const socket of this.members.keys())
      if (patch && socket.data.takesPatches) socket.emit('patch', patch);
      else socket.emit('room', view);
    const visits = new Map(view.members.map(({ id, visit }) => [id, visit]));
    if ([...this.members.values()].some(({ member, visit }) => visits.get(member) !== visit))
      this.heartbeat();
  }

  private readonly forward = (event: RoomEvent): void => {
    if (event[0] === 'update') this.sendUpdate(event[1]);
    else if (event[0] === 'room') this.sendRoom(event[1]);
    else this.everyone.emit(event[0], event[1]);
  };

  /** This also makes an instance the room's owner, if that has died. */
  private heartbeat(): void {
    const sockets = [...this.members.keys()];
    this.rooms
      .ask(this.target, 'heartbeat', [...this.members.values()])
      .then(({ version, refusals }) => {
        for (const [index, socket] of sockets.entries()) if (refusals[index]) refuse(socket, refusals[index]);
        // Updates carry it too.
        if (performance.now() - this.updatedAt > HEARTBEAT_MS) this.everyone.emit('version', version);
      })
      // It is soon tried again, and the members' own messages tell them of any trouble.
      .catch(() => {});
  }

  add(socket: MemberSocket, credentials: Credentials): void {
    this.members.set(socket, credentials);
    void socket.join(this.target.code);
    // One member has one connection. An older one may only be waiting to time out.
    for (const [other, { member, visit }] of this.members)
      if (other !== socket && member === credentials.member && visit === credentials.visit)
        other.conn.close(true);
    socket.on('disconnect', () => this.drop(socket, credentials));
    this.heartbeat();
  }

  private drop(socket: MemberSocket, credentials: Credentials): void {
    this.members.delete(socket);
    if (![...this.members.values()].some(({ member }) => member === credentials.member))
      this.rooms.ask(this.target, 'drop', credentials, false).catch(() => {});
    if (this.members.size > 0) return;
    clearInterval(this.timer);
    this.rooms.events.off(`room ${this.target.code}`, this.forward);
    this.onEmpty();
  }
}
