// The service worker. The build bundles it, with the list of this release's files.
import { Route, Serwist } from 'serwist';

declare const RELEASE: { id: string; files: string[]; pages: string[] };
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]> };
  addEventListener(
    type: 'message',
    listener: (event: { data?: { release?: string }; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const NETWORK_WAIT_MS = 4000;

/** Pages read their query in the browser, so one stored page serves every link to it. */
function storedPage({ pathname }: URL): Promise<Response | undefined> {
  const path = pathname.toLowerCase().replace(/^\/replay\/.+/, '/replay/stored');
  return RELEASE.pages.includes(path) ? serwist.matchPrecache(path) : Promise.resolve(undefined);
}

/** Nothing if the network is away, or if a proxy says that the site is. */
function fromNetwork(request: Request): Promise<Response | undefined> {
  return fetch(request).then(
    (response) => (response.status >= 502 ? undefined : response),
    () => undefined,
  );
}

/** The network comes first, so that a new release shows at the next load. */
async function openPage(request: Request, url: URL): Promise<Response> {
  const fresh = fromNetwork(request);
  const stored = await storedPage(url);
  const timeout = new Promise<undefined>((resolve) => stored && setTimeout(resolve, NETWORK_WAIT_MS));
  return (
    (await Promise.race([fresh, timeout])) ??
    stored ??
    (await serwist.matchPrecache('/offline')) ??
    Response.error()
  );
}

const serwist = new Serwist({
  clientsClaim: true,
  // Next adds a query to its icon's address.
  precacheOptions: { ignoreURLParametersMatching: [/./] },
  precacheEntries: [
    ...RELEASE.files.map((url) => ({ url, revision: url.startsWith('/_next/') ? null : RELEASE.id })),
    ...RELEASE.pages.map((url) => ({ url, revision: RELEASE.id })),
  ],
});

// Ahead of the precache's own route, which would answer for pages without asking the network.
serwist.routes.get('GET')?.unshift(
  new Route(
    ({ request, url }) => request.mode === 'navigate' && !url.pathname.startsWith('/api/'),
    ({ request, url }) => openPage(request, url),
  ),
  // Offline, Next's router gets an answer that it cannot read. It then loads the whole page, which the route above serves.
  new Route(
    ({ url }) => url.searchParams.has('_rsc'),
    async ({ request }) => (await fromNetwork(request)) ?? new Response('offline'),
  ),
);
serwist.addEventListeners();

// Taking over deletes the last release's files. So it waits for a page that runs this release, and not one that came
// from the last release's store, with no other tab open.
self.addEventListener('message', (event) => {
  if (event.data?.release !== RELEASE.id) return;
  event.waitUntil(
    self.clients
      .matchAll({ includeUncontrolled: true })
      .then((tabs) => (tabs.length > 1 ? undefined : self.skipWaiting())),
  );
});
