import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server as Engine, type Socket as Connection } from 'engine.io';
import { Server } from 'socket.io';
import * as z from 'zod';
import { playerName } from '@/lib/formats/accounts';
import { ApiError } from '@/lib/formats/api';
import { text } from '@/lib/formats/names';
import { memberToken, messageSchema, type Reply } from '@/lib/formats/rooms';
import { readCode } from '@/lib/formats/typed';
import { visitor } from '../../accounts/session';
import { addressForFriends, clientAddress, refuseOtherOrigins } from '../../addresses';
import { digest } from '../../codes';
import { refusalOf } from '../../database/faults';
import { parse } from '../../json';
import { Queue } from '../../limits/queue';
import { rates } from '../../limits/rates';
import { settings } from '../../settings';
import type { Target } from '../owner/owned-rooms';
import type { Credentials } from '../rules/members';
import type { RoomRouter } from './router';
import { type MemberSocket, refuse, Subscribers } from './subscribers';

const SOCKETS_AN_ADDRESS = 300;
/** On average. */
const SOCKETS_A_ROOM = 20;
/** In characters. A client that leaves more than this unread is cut off, and may come back. */
const MAX_UNSENT = 1024 * 1024;
/** What messages count as, against a socket's rate. */
const COSTS = new Map<unknown, number>(Object.entries({ batch: 1, commands: 1, sync: 4 }));
const USUAL_COST = 16;
/** What a packet counts as at the least, and the answer to a `sync`, against an address's traffic. */
const PACKET_KB = 1;
const SYNC_KB = 32;

const authSchema = z.object({
  code: text(z.string().max(40), 'A room’s code is needed.'),
  token: memberToken,
  visit: z.int().optional(),
  nickname: playerName.optional(),
  device: memberToken.optional(),
  isWatching: z.boolean().optional(),
});

export function limitUnsent(connection: Connection): void {
  let unsent = 0;
  connection.on('flush', () => (unsent = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    if (unsent > MAX_UNSENT) connection.close(true);
    unsent += data?.length ?? 0;
  });
}

/** Lets each socket into its room, and keeps it within bounds. */
export class RoomSockets {
  readonly engine = new Engine({
    maxHttpBufferSize: 256 * 1024,
    pingInterval: 5000,
    pingTimeout: 15_000,
    allowRequest: (_, decide) => decide('The server is stopping.', !this.isClosed),
  });
  private readonly io = new Server({ connectTimeout: 5000 }).bind(this.engine);
  private readonly places = new Queue({
    running: {
      all: SOCKETS_AN_ADDRESS + SOCKETS_A_ROOM * settings().KUVID_MAX_ROOMS,
      address: SOCKETS_AN_ADDRESS,
    },
    refusal: (isOverShare) =>
      isOverShare
        ? new ApiError(
            429,
            'too_many_requests',
            'Too many connections come from your address. Wait a minute.',
          )
        : new ApiError(503, 'busy', 'This server has as many connections as it can take. Try again soon.'),
  });
  private readonly admissions = new WeakMap<Connection, Promise<unknown>>();
  private readonly subscribers = new Map<string, Subscribers>();
  private readonly upgraded = new Set<Duplex>();
  private isClosed = false;

  constructor(private readonly rooms: RoomRouter) {
    this.engine.on('connection', (connection: Connection) => this.takePlace(connection));
    this.io.on('connection', (socket) =>
      this.join(socket).catch((error: unknown) => refuse(socket, refusalOf(error))),
    );
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.upgraded.add(socket.once('close', () => this.upgraded.delete(socket)));
    this.engine.handleUpgrade(request, socket, head);
  }

  /** Without a word, so that clients try again, and without waiting for one that is asleep. */
  close(): void {
    this.isClosed = true;
    this.engine.close();
    for (const socket of this.upgraded) socket.destroy();
  }

  /** A connection that gets no place has a second in which to ask for a room, and be told why not. */
  private takePlace(connection: Connection): void {
    limitUnsent(connection);
    const address = clientAddress(connection.request.headers);
    connection.on('packet', ({ data }: { data?: string }) =>
      rates.traffic
        .spend(address, PACKET_KB + Math.floor((data?.length ?? 0) / 1024))
        .catch(() => connection.close(true)),
    );
    const admission = rates.joins
      .spend(address)
      .then(async () => connection.once('close', await this.places.enter({ address })));
    this.admissions.set(connection, admission);
    admission.catch(() => setTimeout(() => connection.close(true), 1000));
  }

  private async join(socket: MemberSocket): Promise<void> {
    const { headers, auth } = socket.handshake;
    await this.admissions.get(socket.conn);
    refuseOtherOrigins(headers);
    const { code: typed, token, device, ...arrival } = parse(authSchema, auth);
    const [code, tokenHash] = [readCode(typed), digest(token)];
    const target = { code, address: clientAddress(headers) };
    const known = await visitor(socket.request);
    const account = known && { id: known.id, name: known.name };
    const deviceHash = device && digest(device);
    const welcome = await this.rooms.ask(target, 'join', { ...arrival, tokenHash, deviceHash, account });
    if (!socket.connected) return;

    const credentials = { ...welcome, tokenHash };
    const subscribers =
      this.subscribers.get(code) ??
      new Subscribers(this.rooms, target, this.io, () => this.subscribers.delete(code));
    this.subscribers.set(code, subscribers);
    subscribers.add(socket, credentials);
    this.listen(socket, target, credentials);
    socket.emit('welcome', { ...welcome, address: addressForFriends(headers) });
  }

  private listen(socket: MemberSocket, target: Target, credentials: Credentials): void {
    socket.on('message', async (data, reply) => {
      const wantsReply = typeof reply === 'function';
      try {
        await rates.messages.spend(
          socket.id,
          COSTS.get((data as { type?: unknown } | null)?.type) ?? USUAL_COST,
        );
        const message = parse(messageSchema, data);
        if (message.type === 'sync') {
          // Counted apart, so that a class which all asks at once has to ask again, and loses no connection.
          await rates.traffic.spend(`${target.address} asks`, SYNC_KB);
          this.subscribers
            .get(target.code)
            ?.noteSync(socket, { fields: message.fields, takesPatches: message.version !== undefined });
        }
        const answer = await this.rooms.ask(target, 'message', { credentials, message }, wantsReply);
        if (wantsReply) reply({ answer: answer ?? undefined } satisfies Reply);
      } catch (error) {
        if (wantsReply) reply({ error: refusalOf(error) } satisfies Reply);
        else socket.emit('declined', refusalOf(error));
      }
    });
  }
}
