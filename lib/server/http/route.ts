import type { NextRequest } from 'next/server';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ApiError } from '@/lib/formats/api';
import { storageFault } from '../database/faults';
import { logError } from '../monitoring/log';
import { clientAddress, publicOrigin } from '../addresses';
import { shared } from '../shared';

/** For each instance. A classroom shares one address. */
const requests = shared('requests', () => new RateLimiterMemory({ points: 30_000, duration: 60 }));

export function refuseOtherOrigins(headers: Headers): void {
  // Browsers send an Origin with every write. A client that sends none is not a browser, so it cannot be tricked into using its cookies.
  const origin = headers.get('origin');
  const site = publicOrigin(headers);
  const isOurs =
    origin === null
      ? headers.get('sec-fetch-site') !== 'cross-site'
      : origin === site.origin || origin === `https://${site.host}`;
  if (isOurs) return;
  throw new ApiError(
    403,
    'other_origin',
    `Only pages at ${site.origin} can make changes here. If this site has another address, its host must set NEXTAUTH_URL.`,
  );
}

/** Checked by name: Next makes several bundles, each with its own class. */
export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && error.name === 'ApiError';
}

/** What to tell the client of an error. One that is no fault of theirs is logged. */
export function refusalOf(error: unknown): Pick<ApiError, 'status' | 'code' | 'message'> {
  if (!isApiError(error)) logError(error);
  const { status, code, message } = isApiError(error) ? error : storageFault(error);
  return { status, code, message };
}

function refusal(error: unknown): Response {
  const { status, code, message } = refusalOf(error);
  const headers = status === 429 || status === 503 ? { 'Retry-After': '5' } : undefined;
  return Response.json({ error: { code, message } }, { status, headers });
}

type Handler<Params> = (request: NextRequest, context: { params: Promise<Params> }) => Promise<Response>;

/** Guards a route. What `answer` returns is sent as JSON, unless it is a response. */
export function route<Params>(
  answer: (request: NextRequest, params: Params) => Promise<object>,
): Handler<Params> {
  return async (request, { params }) => {
    try {
      await requests.consume(clientAddress(request.headers)).catch(() => {
        throw new ApiError(
          429,
          'too_many_requests',
          'Too many requests come from your address. Wait a minute.',
        );
      });
      if (request.method !== 'GET' && request.method !== 'HEAD') refuseOtherOrigins(request.headers);
      const result = await answer(request, await params);
      return result instanceof Response ? result : Response.json(result);
    } catch (error) {
      return refusal(error);
    }
  };
}

/** An object as JSON, with one more field whose value is JSON text already. */
export function withJson(data: object, field: string, json: string): string {
  return `${JSON.stringify(data).slice(0, -1)},"${field}":${json}}`;
}

export function withRecording({ recording, ...rest }: { recording: string }): string {
  return withJson(rest, 'recording', recording);
}

export function jsonText(text: string): Response {
  return new Response(text, { headers: { 'Content-Type': 'application/json' } });
}
