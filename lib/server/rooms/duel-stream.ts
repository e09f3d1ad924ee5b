import { ApiError } from '@/lib/formats/api';
import type { DuelNews } from '@/lib/formats/races';
import { maxRooms } from '../settings';
import { shared } from '../shared';
import { shutdown } from '../shutdown';
import { readDuel } from './duel-routes';
import { hub } from './hub';

/** Keeps proxies from closing a quiet stream, and lets clients tell a dead one. */
const HEARTBEAT_MS = 4000;
const STREAMS_A_ROOM = 16;

const open = shared('duel streams', () => new Set<{ code: string }>());

/** Server-sent events: the whole room at once, then news at each change. It reads only as fast as the client does. */
export async function streamDuel({ method }: Request, code: string): Promise<Response> {
  const first = await readDuel(code);
  const headers = { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' };
  if (method === 'HEAD') return new Response(null, { headers });
  if (open.size >= 4 * maxRooms() || [...open].filter((each) => each.code === code).length >= STREAMS_A_ROOM)
    throw new ApiError(429, 'too_many_listeners', 'This room has as many listeners as it can take.');

  const listener = { code };
  let last: DuelNews | undefined;
  let isDue = true;
  let wake = (): void => {};
  const sendSoon = (): void => {
    isDue = true;
    wake();
  };
  const heartbeat = setInterval(sendSoon, HEARTBEAT_MS);
  open.add(listener);
  hub().news.on(`room ${code}`, sendSoon);
  shutdown.streams.add(sendSoon);
  const stop = (): void => {
    open.delete(listener);
    hub().news.off(`room ${code}`, sendSoon);
    clearInterval(heartbeat);
    shutdown.streams.delete(sendSoon);
  };

  const events = new ReadableStream<Uint8Array>({
    async pull(stream) {
      if (!isDue) await new Promise<void>((resolve) => (wake = resolve));
      isDue = false;
      if (shutdown.begun.signal.aborted) last = undefined;
      else last = last ? await readDuel(code, last).catch(() => undefined) : first;
      if (!open.has(listener)) return;
      if (last) return stream.enqueue(Buffer.from(`data: ${JSON.stringify(last)}\n\n`));
      // The client reconnects, and learns the cause then.
      stop();
      stream.close();
    },
    cancel: stop,
  });
  return new Response(events, { headers });
}
