import type { Socket } from 'socket.io';
import type { Refusal, ServerEvents } from '@/lib/formats/rooms';
import { hub } from './hub';
import type { News } from './live-room';
import type { Pass } from './members';

export type MemberSocket = Socket<{ message(data: unknown, reply?: unknown): void }, ServerEvents>;

const ATTEND_MS = 1500;

export function refuse(socket: MemberSocket, refusal: Refusal): void {
  socket.emit('refused', refusal);
  socket.disconnect(true);
}

/** A room's members who are connected to this instance. It passes news on to them, and tells the owner who they are. */
class Audience {
  private readonly members = new Map<MemberSocket, Pass & { id: number }>();
  private updatedAt = -Infinity;
  private readonly timer = setInterval(() => this.attend(), ATTEND_MS).unref();

  constructor(private readonly code: string) {
    hub().news.on(`room ${code}`, this.pass);
  }

  private readonly pass = (news: News): void => {
    // Only to this instance's sockets, since the others have the news already.
    hub().io.local.to(this.code).emit(news[0], news[1]);
    if (news[0] === 'update') this.updatedAt = performance.now();
    if (news[0] !== 'room') return;
    const visits = new Map(news[1].members.map(({ id, visit }) => [id, visit]));
    if ([...this.members.values()].some(({ id, visit }) => visits.get(id) !== visit)) this.attend();
  };

  /** This also makes an instance the room's owner, if that has died. */
  private attend(): void {
    const members = [...this.members];
    hub()
      .ask(
        this.code,
        'attend',
        members.map(([, pass]) => pass),
      )
      .then(({ version, refusals }) => {
        for (const [index, [socket]] of members.entries())
          if (refusals[index]) refuse(socket, refusals[index]);
        // Updates carry it too.
        if (performance.now() - this.updatedAt > ATTEND_MS)
          hub().io.local.to(this.code).emit('version', version);
      })
      // It is soon tried again, and the members' own messages tell them of any trouble.
      .catch(() => {});
  }

  add(socket: MemberSocket, id: number, pass: Pass): void {
    this.members.set(socket, { ...pass, id });
    void socket.join(this.code);
    // One member has one connection. An older one may only be waiting to time out.
    for (const [other, held] of this.members)
      if (other !== socket && held.id === id && held.visit === pass.visit) other.conn.close(true);
    socket.on('disconnect', () => this.drop(socket, id, pass));
    this.attend();
  }

  private drop(socket: MemberSocket, id: number, pass: Pass): void {
    this.members.delete(socket);
    if (![...this.members.values()].some((held) => held.id === id))
      hub()
        .ask(this.code, 'drop', pass)
        .catch(() => {});
    if (this.members.size > 0) return;
    clearInterval(this.timer);
    hub().news.off(`room ${this.code}`, this.pass);
    audiences.delete(this.code);
  }
}

const audiences = new Map<string, Audience>();

export function audienceOf(code: string): Audience {
  const audience = audiences.get(code) ?? new Audience(code);
  audiences.set(code, audience);
  return audience;
}
