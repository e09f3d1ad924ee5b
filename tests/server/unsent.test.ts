import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate as turn } from 'node:timers/promises';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { limitUnsent } from '@/lib/server/rooms/transport/sockets';

test.each([
  ['reads', true],
  ['stops reading', false],
])('after 64 MB of news, a client that %s is still connected: %s', async (_, isReading) => {
  const server = new Server(createServer().listen(0, '127.0.0.1'));
  await once(server.httpServer, 'listening');
  const client = io(`http://127.0.0.1:${server.httpServer.address().port}`, { transports: ['websocket'] });
  const [[socket]] = await Promise.all([once(server.sockets, 'connection'), once(client, 'connect')]);
  const { ws } = client.io.engine.transport;
  onTestFinished(() => (client.disconnect(), ws.terminate(), server.close()));
  limitUnsent(socket.conn);
  if (!isReading) ws.pause();
  for (let count = 0; count < 256 && socket.connected; count++) {
    socket.emit('news', 'x'.repeat(256 * 1024));
    await (isReading ? once(client, 'news') : turn());
  }
  expect(socket.connected).toBe(isReading);
});
