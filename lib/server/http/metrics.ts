import type { Request, RequestHandler } from 'express';
import { collectDefaultMetrics, Gauge, Histogram, register } from 'prom-client';
import { digest } from '../codes';
import { log } from '../log';
import { settings } from '../settings';
import { uploads } from './requests';

const PAGES = /^\/(|arcade|campaign|gallery|offline|profile|sign-in|metrics|socket|room|room\/new)$/;
const PAGES_WITH_ID = /^(\/(?:build|help|leaderboard|learn|level|play|replay|challenge|room))\/[^/]+$/;

/** What logs and metrics call a request. It leaves out ids, codes and queries, since many of those are secrets. */
export function routeName({ originalUrl, route }: Pick<Request, 'originalUrl' | 'route'>): string {
  const [path = ''] = originalUrl.split('?');
  if (route) return (route as { path: string }).path.replaceAll(/:\w+/g, '*');
  if (path.startsWith('/_next/')) return 'static';
  if (PAGES.test(path)) return path;
  return PAGES_WITH_ID.test(path) ? path.replace(PAGES_WITH_ID, '$1/*') : 'other';
}

/** Counts and logs each request, and serves `/metrics` to whoever has the token. Without one, that is no route. */
export function metrics(counts: Record<'rooms' | 'sockets', () => number>): RequestHandler {
  const token = settings().KUVID_METRICS_TOKEN;
  if (token) collectDefaultMetrics();
  const requests = new Histogram({
    name: 'kuvid_request_seconds',
    help: 'How long requests took',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30],
  });
  const rooms = new Gauge({ name: 'kuvid_rooms', help: 'Rooms that this instance holds' });
  const sockets = new Gauge({ name: 'kuvid_sockets', help: 'Sockets that are connected to this instance' });
  const checks = new Gauge({ name: 'kuvid_checks_waiting', help: 'Uploads in hand', labelNames: ['kind'] });

  return async (request, response, next) => {
    const since = performance.now();
    response.once('finish', () => {
      const labels = { method: request.method, route: routeName(request), status: response.statusCode };
      const ms = performance.now() - since;
      requests.observe(labels, ms / 1000);
      log[labels.status >= 500 ? 'warn' : 'debug']({ ...labels, ms: Math.round(ms) }, 'Request');
    });
    if (request.path !== '/metrics' || !token) return next();
    // Digests are compared, so that the time taken says nothing of the token.
    if (digest(request.headers.authorization?.replace(/^bearer +/i, '') ?? '') !== digest(token))
      return response.status(401).set('WWW-Authenticate', 'Bearer').end('The metrics need their token.\n');
    rooms.set(counts.rooms());
    sockets.set(counts.sockets());
    for (const [kind, queue] of Object.entries(uploads)) checks.set({ kind }, queue.length);
    response.set({ 'Content-Type': register.contentType, 'Cache-Control': 'no-store' });
    response.end(await register.metrics());
  };
}
