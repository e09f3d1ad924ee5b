import type { RoomNews, Side } from '@/lib/formats/races';
import { shutdown } from '../shutdown';
import { subscribe } from './bus';
import { viewOf } from './room';
import { readLog, readRoom, type Stored } from './store';

/** Keeps proxies from closing a quiet stream, and lets clients tell a dead one. */
const HEARTBEAT_MS = 4000;

/** A room, with what its logs have gained since `last`. */
export async function newsOf(code: string, { room, version }: Stored, last?: RoomNews): Promise<RoomNews> {
  const { round } = room;
  const known = last?.room.round?.number === round?.number ? last?.room.round : undefined;
  const logOf = async (side: Side): Promise<RoomNews['logs'][Side]> => {
    const fromTick = known?.lanes[side].throughTick ?? 0;
    const key = { code, round: round?.number ?? 0, side };
    return { fromTick, commands: await readLog(key, fromTick, round?.lanes[side].throughTick ?? 0) };
  };
  const logs = await Promise.all([logOf(0), logOf(1)]);
  return { room: viewOf(room, version, Date.now()), logs };
}

/** Server-sent events: the whole room at once, then news at each change. It reads only as fast as the client does. */
export async function streamRoom(code: string): Promise<Response> {
  await readRoom(code);
  let last: RoomNews | undefined;
  let isDue = true;
  let isOpen = true;
  let wake = (): void => {};
  const sendSoon = (): void => {
    isDue = true;
    wake();
  };
  const { signal } = shutdown.begun;
  const unsubscribe = subscribe(code, sendSoon);
  const heartbeat = setInterval(sendSoon, HEARTBEAT_MS);
  shutdown.streams.add(sendSoon);
  const stop = (): void => {
    isOpen = false;
    unsubscribe();
    clearInterval(heartbeat);
    shutdown.streams.delete(sendSoon);
  };

  const events = new ReadableStream<Uint8Array>({
    async pull(stream) {
      if (!isDue) await new Promise<void>((resolve) => (wake = resolve));
      isDue = false;
      const reading = signal.aborted
        ? undefined
        : readRoom(code).then((stored) => newsOf(code, stored, last));
      last = await reading?.catch(() => undefined);
      if (!isOpen) return;
      if (last) return stream.enqueue(Buffer.from(`data: ${JSON.stringify(last)}\n\n`));
      // The client reconnects, and learns the cause then.
      stop();
      stream.close();
    },
    cancel: stop,
  });
  return new Response(events, {
    headers: { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' },
  });
}
