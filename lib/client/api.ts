import { ACCOUNT_HEADER, ApiError } from '@/lib/formats/api';

interface Options {
  body?: unknown;
  /** The account that this is meant for. If the cookie is another's by now, the answer is a 401. */
  as?: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

/** Throws an `ApiError`, whose status is 0 if no answer of our server's came back. */
export async function api<Answer>(method: string, path: string, options: Options = {}): Promise<Answer> {
  const { body, as, headers, timeoutMs = 60_000 } = options;
  try {
    const response = await fetch(`/api${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(as && { [ACCOUNT_HEADER]: as }), ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    // A proxy refuses in its own words, which are no JSON.
    if (response.status === 413 && !response.headers.get('content-type')?.includes('json'))
      throw new ApiError(413, 'proxy_limit', 'This is too large for the proxy in front of the site.');
    const answer: unknown = await response.json();
    if (response.ok) return answer as Answer;
    const { code, message } = (answer as { error: ApiError }).error;
    throw new ApiError(response.status, code, message);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(0, 'offline', 'The server cannot be reached. Check your connection.');
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}
