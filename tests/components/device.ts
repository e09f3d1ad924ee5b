import { vi } from 'vitest';

const realFetch = fetch;

/** Sends the page's requests as `visitor`. What is put in `meanwhile` runs once, between a request's arrival and its answer. */
export function connectAs(visitor) {
  const link = { meanwhile: undefined };
  vi.stubGlobal('fetch', async (url, options) => {
    if (!url.startsWith('/')) return realFetch(url, options);
    const { 'Content-Type': type, ...headers } = options.headers;
    const { status, body } = await visitor.send(options.method, url, options.body, {
      ...headers,
      'content-type': type,
    });
    const interruption = link.meanwhile;
    link.meanwhile = undefined;
    await interruption?.();
    return Response.json(body, { status });
  });
  return link;
}
