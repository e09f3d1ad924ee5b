import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** A reverse proxy on loopback that, like nginx by default, hides the public host from the site. */
export async function startProxy(port, sitePort) {
  const server = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, host: `127.0.0.1:${sitePort}` };
    const onward = request({
      host: '127.0.0.1',
      port: sitePort,
      method: incoming.method,
      path: incoming.url,
      headers,
    });
    onward.on('response', (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)));
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return () => server.close().closeAllConnections();
}
