import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { dayOf } from '@/lib/formats/daily';
import type { Doorkeeper } from './front-door';

/** These depend on their address and the day alone. Who the player is shows only in the browser. */
const SAME_FOR_ALL = /^\/(|arcade|campaign|profile|offline|(build|play|learn|help|leaderboard)\/\w+)(\?|$)/;
const ADDRESS_HEADERS = ['host', 'x-forwarded-host', 'x-forwarded-proto'];
/** Marks our own request to Next. */
const FRESH_HEADER = 'kuvid-fresh';
const CACHE_CHARACTERS = 8_000_000;

interface Page {
  headers: IncomingHttpHeaders;
  html: string;
}

function addressOf({ headers }: IncomingMessage): IncomingHttpHeaders {
  return Object.fromEntries(
    ADDRESS_HEADERS.flatMap((name) => (name in headers ? [[name, headers[name]]] : [])),
  );
}

/** Asks this very server. Gives nothing for a redirect or an error. */
async function render(request: IncomingMessage): Promise<Page | undefined> {
  const { localAddress: host, localPort: port } = request.socket;
  const headers = { ...addressOf(request), [FRESH_HEADER]: '1' };
  const [answer] = (await once(
    get({ host, port, path: request.url, headers, agent: false }),
    'response',
  )) as [IncomingMessage];
  const html = await text(answer);
  for (const name of ['connection', 'date', 'transfer-encoding', 'content-length'])
    delete answer.headers[name];
  return answer.statusCode === 200 ? { headers: answer.headers, html } : undefined;
}

function send({ headers, html }: Page, request: IncomingMessage, response: ServerResponse): void {
  const policy = String(headers['content-security-policy']);
  const [, used = ''] = /'nonce-([^']+)'/.exec(policy) ?? [];
  const nonce = btoa(randomUUID());
  const body = html.replaceAll(used, nonce);
  const isZipped = /\bgzip\b(?!;q=0(\.0*)?(,|$))/.test(request.headers['accept-encoding'] ?? '');
  response
    .writeHead(200, {
      ...headers,
      ...(headers.link && { link: String(headers.link).replaceAll(used, nonce) }),
      ...(isZipped && { 'content-encoding': 'gzip' }),
      'content-security-policy': policy.replace(used, nonce),
    })
    .end(isZipped ? gzipSync(body) : body);
}

/** Has Next render each such page once, and gives every visitor a copy with a nonce of their own. */
export function pageCache(): Doorkeeper<'request'> {
  const pages = new LRUCache<string, Page, IncomingMessage>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: ({ html }, key) => html.length + key.length,
    fetchMethod: (_key, _stale, { context }) => render(context),
  });
  return (next, request, response) => {
    const { method, url = '', headers } = request;
    // Next's router asks for a page's data at the page's own address.
    if (method !== 'GET' || !SAME_FOR_ALL.test(url) || 'rsc' in headers || FRESH_HEADER in headers)
      return next();
    pages
      .fetch(JSON.stringify([dayOf(), addressOf(request), url]), { context: request })
      .then((page) => (page ? send(page, request, response) : next()), next);
  };
}
