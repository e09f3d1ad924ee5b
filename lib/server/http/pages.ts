// What Next has built: its files, and its pages.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import express, { type Request, type RequestHandler, Router } from 'express';
import precompressed from 'express-static-gzip';
import next from 'next';
import { ApiError } from '@/lib/formats/api';
import { withoutPunctuation } from '@/lib/formats/typed';
import { busyWith, Queue } from '../limits/queue';
import { settings, SITE_FOLDER } from '../settings';
import { leaveQueue } from './requests';

const isDevelopment = process.env.NODE_ENV !== 'production';

export function staticFiles(): RequestHandler {
  const files = express.static(join(SITE_FOLDER, 'public'), { index: false, redirect: false });
  if (isDevelopment) return files;
  const serveStatic = { immutable: true, maxAge: '1y', redirect: false };
  const built = precompressed(join(SITE_FOLDER, '.next/static'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic,
  });
  return Router().use('/_next/static', built).use(files);
}

/** Next reads the nonce from this, and marks its own scripts. */
function contentSecurityPolicy(): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${btoa(randomUUID())}'${isDevelopment ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Pages are rendered on the thread that answers everything else. */
const renders = new Queue({
  running: { all: 4, address: 1 },
  waiting: { all: 6000, address: 2000 },
  turnMs: 250,
  refusal: busyWith('pages'),
});

/** A page that someone is waiting for need not queue behind their classmates' prefetches and offline copies. */
function urgencyOf({ headers }: Request): string {
  const isAwaited = headers.rsc ? !headers['next-router-prefetch'] : headers.accept?.includes('text/html');
  return isAwaited ? 'awaited' : 'background';
}

/** `devSockets` takes the upgrades of Next's hot reload. */
export async function startPages(): Promise<{ pages: RequestHandler; devSockets?: Server }> {
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  if (!isDevelopment) {
    // As in the standalone build's own server.js. Without it, Next looks for its build tools.
    const manifest = readFileSync(join(SITE_FOLDER, '.next/required-server-files.json'), 'utf8');
    const config = JSON.stringify((JSON.parse(manifest) as { config: object }).config);
    Object.assign(process.env, { NODE_ENV: 'production', __NEXT_PRIVATE_STANDALONE_CONFIG: config });
  }
  // Next listens for upgrades on this server, which is on no port, and so leaves ours alone.
  const httpServer = createServer();
  const { host: hostname, PORT: port } = settings();
  const app = next({ dir: SITE_FOLDER, dev: isDevelopment, hostname, port, httpServer });
  await app.prepare();
  const render = app.getRequestHandler();

  const pages: RequestHandler = async (request, response) => {
    if (!isDevelopment && !['GET', 'HEAD'].includes(request.method)) {
      response.set('Allow', 'GET, HEAD');
      throw new ApiError(405, 'not_allowed', 'A page can only be read.');
    }
    // A link that ended a sentence.
    const meant = withoutPunctuation(request.url);
    if (meant !== request.url) return response.redirect(307, meant.replace(/^[^?]*?[/\\]+/, '/'));
    const policy = (request.headers['content-security-policy'] = contentSecurityPolicy());
    response.set('Content-Security-Policy', policy);
    await renders.run(leaveQueue(request, urgencyOf(request)), () => render(request, response));
  };
  return { pages, devSockets: isDevelopment ? httpServer : undefined };
}
