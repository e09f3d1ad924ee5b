import sirv from 'sirv';
import type { Doorkeeper } from './front-door';

const PREFIX = '/_next/static';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Serves scripts, styles and fonts as the build compressed them. Next would gzip each again for every request. */
export function staticFiles(): Doorkeeper<'request'> {
  const serve = sirv('.next/static', {
    ...{ brotli: true, gzip: true, immutable: true, maxAge: YEAR_SECONDS, extensions: [] },
    setHeaders: (response) => response.setHeader('X-Content-Type-Options', 'nosniff'),
  });
  return (next, request, response) => {
    const { url = '', method, headers } = request;
    if (method !== 'GET' || headers.range || !url.startsWith(`${PREFIX}/`)) return next();
    serve({ url: url.slice(PREFIX.length), headers } as typeof request, response, next);
  };
}
