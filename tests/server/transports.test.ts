import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { ownSite, ownStorage } from './own-site';
import { Guest, makeRoom } from './room-client';
import { sharedSite } from './shared-site';

const site = sharedSite();

function upgrade({ port }, path) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  const key = 'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==';
  socket.write(
    `GET ${path} HTTP/1.1\r\nHost: site\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${key}\r\n\r\n`,
  );
  return socket;
}

test('a stock Socket.IO client is let in', async () => {
  const socket = io(site.url, { path: '/socket', auth: { code: await makeRoom(site), token: randomUUID() } });
  onTestFinished(() => socket.disconnect());
  expect(await new Promise((resolve) => socket.on('welcome', resolve))).toMatchObject({ member: 1 });
});

test.each(['/', '/api/health', '/_next/hmr', '/socket', '/socket?EIO=4&transport=websocket&sid=none'])(
  'an upgrade to %s is refused and closed',
  async (path) => expect(await text(upgrade(site, path))).toMatch(/^HTTP\/1.1 4/),
);

test.each([
  ['refuses', (socket) => socket.destroy()],
  ['never answers', () => {}],
])('a player gets through a network that %s a WebSocket', async (_, block) => {
  const network = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (head) => {
        if (/upgrade: websocket/i.test(head)) return block(socket);
        const onward = connect(site.port, '127.0.0.1').on('error', () => socket.destroy());
        onward.write(head);
        socket.pipe(onward).pipe(socket);
      }),
  ).listen(0, '127.0.0.1');
  await once(network, 'listening');
  const guest = await Guest.enter(
    { url: `http://127.0.0.1:${network.address().port}` },
    await makeRoom(site),
  );
  onTestFinished(() => (guest.close(), void network.close()));
  expect([guest.me.name, guest.socket.io.engine.transport.name]).toEqual(['Guest 1', 'polling']);
});

test('a socket that is asleep holds up no shutdown', async () => {
  const own = await ownSite(await ownStorage());
  const socket = upgrade(own, '/socket?EIO=4&transport=websocket');
  await once(socket, 'data');
  socket.pause();
  expect(await own.stop()).toBe(0);
});
