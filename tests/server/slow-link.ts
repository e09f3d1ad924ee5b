import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to a site with a round trip of `ms`, give or take half. While `cut`, nothing gets through. */
export async function slowLink(site, ms) {
  const sockets = new Set();
  let isCut = false;
  const relay = (from, to) => {
    let queue = Promise.resolve();
    const later = (act) => {
      const waited = new Promise((resolve) => setTimeout(resolve, (ms / 2) * (0.5 + Math.random())));
      queue = queue.then(() => waited).then(act);
    };
    sockets.add(from.setNoDelay());
    from
      .on('data', (data) => later(() => to.write(data)))
      .on('close', () => later(() => to.destroy()))
      .on('error', () => {});
  };
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(site.port, '127.0.0.1');
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = (is) => {
    isCut = is;
    if (is) sockets.forEach((socket) => socket.destroy());
  };
  return { url: `http://127.0.0.1:${server.address().port}`, cut, close: () => (cut(true), server.close()) };
}
