/** Stores the site for offline play. Browsers allow that on HTTPS and localhost only. */
export async function goOfflineReady(): Promise<void> {
  if (process.env.NODE_ENV !== 'production') return;
  try {
    // A release that was already waiting when this page loaded is the one that this page runs.
    (await navigator.serviceWorker.register('/service-worker.js')).waiting?.postMessage('take over');
  } catch {
    // The site works without it, online.
  }
}
