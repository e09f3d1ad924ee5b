/** Stores the site for offline play. Browsers allow that on HTTPS and localhost only. */
export async function goOfflineReady(): Promise<void> {
  if (process.env.NODE_ENV !== 'production') return;
  try {
    const { waiting } = await navigator.serviceWorker.register('/service-worker.js');
    waiting?.postMessage({ release: process.env.RELEASE_ID });
  } catch {
    // The site works without it, online.
  }
}
