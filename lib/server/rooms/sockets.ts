// Lets a socket into its room, and keeps it within bounds.
import { NextRequest } from 'next/server';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as z from 'zod';
import { playerName } from '@/lib/formats/accounts';
import { ApiError } from '@/lib/formats/api';
import { text } from '@/lib/formats/names';
import { memberToken, messageSchema, type Reply } from '@/lib/formats/rooms';
import { digest, readCode } from '../accounts/passwords';
import { visitor } from '../accounts/session';
import { parse } from '../http/body';
import { refusalOf, refuseOtherOrigins } from '../http/route';
import { addressForFriends, clientAddress, publicOrigin } from '../addresses';
import { audienceOf, type MemberSocket, refuse } from './audience';
import { hub } from './hub';
import type { Pass } from './members';

/** A classroom shares one address. */
const SOCKETS_AN_ADDRESS = 300;
/** In characters. A client that leaves more than this unread is cut off, and may come back. */
const MAX_UNSENT = 1024 * 1024;

const joins = new RateLimiterMemory({ points: 1200, duration: 60 });
/** What a socket may spend on messages at once, and gains each second. */
const CREDIT = { most: 400, aSecond: 80 };
const COSTS = new Map<unknown, number>(Object.entries({ batch: 1, commands: 1, sync: 4 }));
const USUAL_COST = 16;
const socketCounts = new Map<string, number>();

const authSchema = z.object({
  code: text(z.string().max(40), 'A room’s code is needed.'),
  token: memberToken,
  visit: z.int().optional(),
  nickname: playerName.optional(),
});

export function limitUnsent({ conn }: MemberSocket): void {
  let unsent = 0;
  conn.on('flush', () => (unsent = 0));
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    if (unsent > MAX_UNSENT) conn.close(true);
    unsent += data?.length ?? 0;
  });
}

async function limitAddress(socket: MemberSocket, address: string): Promise<void> {
  const add = (change: number): number => {
    const count = (socketCounts.get(address) ?? 0) + change;
    if (count > 0) socketCounts.set(address, count);
    else socketCounts.delete(address);
    return count;
  };
  socket.on('disconnect', () => add(-1));
  const tooMany = new ApiError(
    429,
    'too_many_requests',
    'Too many connections come from your address. Wait a minute.',
  );
  if (add(1) > SOCKETS_AN_ADDRESS) throw tooMany;
  await joins.consume(address).catch(() => Promise.reject(tooMany));
}

/** Commands come thousands a second, so their way to the room holds no promise and no timer. */
function listen(socket: MemberSocket, code: string, pass: Pass): void {
  let credit = CREDIT.most;
  let countedAt = performance.now();
  socket.on('message', (data, reply) => {
    const wantsReply = typeof reply === 'function';
    const decline = (error: unknown): void => {
      if (wantsReply) reply({ error: refusalOf(error) } satisfies Reply);
      else socket.emit('declined', refusalOf(error));
    };
    const now = performance.now();
    const cost = COSTS.get((data as { type?: unknown } | null)?.type) ?? USUAL_COST;
    credit = Math.min(CREDIT.most, credit + (CREDIT.aSecond * (now - countedAt)) / 1000);
    countedAt = now;
    try {
      if (credit < cost) throw new ApiError(429, 'too_fast', 'That is too much at once. Wait a few seconds.');
      credit -= cost;
      const request = { pass, message: parse(messageSchema, data) };
      if (!wantsReply) return void hub().tell(code, 'message', request)?.catch(decline);
      hub()
        .ask(code, 'message', request)
        .then((answer) => reply({ answer: answer ?? undefined } satisfies Reply), decline);
    } catch (error) {
      decline(error);
    }
  });
}

async function admit(socket: MemberSocket): Promise<void> {
  const headers = new Headers(socket.handshake.headers as Record<string, string>);
  await limitAddress(socket, clientAddress(headers));
  refuseOtherOrigins(headers);
  const { code: typed, token, visit, nickname } = parse(authSchema, socket.handshake.auth);
  const code = readCode(typed);
  const tokenHash = digest(token);
  const known = await visitor(new NextRequest(publicOrigin(headers), { headers }));
  const account = known && { id: known.id, name: known.name };
  const welcome = await hub().ask(code, 'join', { tokenHash, visit, account, nickname });
  if (!socket.connected) return;

  const pass = { member: welcome.member, tokenHash, visit: welcome.visit };
  audienceOf(code).add(socket, welcome.member, pass);
  listen(socket, code, pass);
  socket.emit('welcome', { ...welcome, address: addressForFriends(headers) });
}

export function welcomeSocket(socket: MemberSocket): void {
  limitUnsent(socket);
  admit(socket).catch((error: unknown) => refuse(socket, refusalOf(error)));
}
