/** A first visit needs the network for its own game. */
const FIRST_VISIT_WAIT_MS = 5000;

/** Stores the site for offline play. Browsers allow that on HTTPS and localhost only. */
export async function goOfflineReady(): Promise<void> {
  if (process.env.NODE_ENV !== 'production') return;
  try {
    if (!navigator.serviceWorker.controller)
      await new Promise((resolve) => setTimeout(resolve, FIRST_VISIT_WAIT_MS));
    const { waiting } = await navigator.serviceWorker.register('/service-worker.js');
    waiting?.postMessage({ release: process.env.RELEASE_ID });
  } catch {
    // The site works without it, online.
  }
}
