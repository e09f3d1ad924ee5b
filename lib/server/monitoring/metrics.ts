import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { digest } from '../accounts/passwords';
import { waitingChecks } from '../checks/queue';
import type { Doorkeeper } from '../http/front-door';
import { hub } from '../rooms/hub';
import { log } from './log';
import { routeName } from './route-name';

function addGauges(registry: Registry): void {
  const registers = [registry];
  const counts = {
    rooms: { help: 'Rooms that this instance holds', read: () => hub().roomCount },
    sockets: {
      help: 'Sockets that are connected to this instance',
      read: () => hub().io.engine.clientsCount,
    },
  };
  for (const [name, { help, read }] of Object.entries(counts))
    new Gauge({
      ...{ name: `kuvid_${name}`, help, registers },
      collect() {
        this.set(read());
      },
    });
  new Gauge({
    ...{ name: 'kuvid_checks_waiting', help: 'Recordings that are being checked, or wait for it' },
    ...{ labelNames: ['kind'], registers },
    collect() {
      for (const [kind, count] of waitingChecks()) this.set({ kind }, count);
    },
  });
}

/** Counts and logs each request, and serves `/metrics` to whoever has the token. Without one, that is no route. */
export function monitor(token: string | undefined): Doorkeeper<'request'> {
  const registry = new Registry();
  const requests = new Histogram({
    name: 'kuvid_request_seconds',
    help: 'How long requests took',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30],
    registers: [registry],
  });
  addGauges(registry);
  if (token) collectDefaultMetrics({ register: registry });

  return (next, { method, url = '', headers }, response) => {
    const route = routeName(url);
    const since = performance.now();
    response.once('finish', () => {
      const labels = { method, route, status: response.statusCode };
      const ms = performance.now() - since;
      requests.observe(labels, ms / 1000);
      log()[labels.status >= 500 ? 'warn' : 'debug']({ ...labels, ms: Math.round(ms) }, 'Request');
    });
    if (route !== '/metrics' || !token) return next();
    // Digests are compared, so that the time taken says nothing of the token.
    if (digest(headers.authorization?.replace(/^bearer +/i, '') ?? '') !== digest(token))
      return void response
        .writeHead(401, { 'WWW-Authenticate': 'Bearer' })
        .end('The metrics need their token.\n');
    void registry
      .metrics()
      .then((text) =>
        response
          .writeHead(200, { 'Content-Type': registry.contentType, 'Cache-Control': 'no-store' })
          .end(text),
      );
  };
}
