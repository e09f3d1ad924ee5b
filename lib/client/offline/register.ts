/** A first visit needs the network for its own game. */
const FIRST_VISIT_WAIT_MS = 5000;
const LOOK_AGAIN_MS = 1000;

let runningGames = 0;

/** Storing the site would cost a game frames, so that waits until the returned function is called. */
export function noteGameRunning(): () => void {
  runningGames++;
  return () => void runningGames--;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Stores the site for offline play. Browsers allow that on HTTPS and localhost only. */
export async function goOfflineReady(): Promise<void> {
  if (process.env.NODE_ENV !== 'production') return;
  try {
    if (!navigator.serviceWorker.controller) await sleep(FIRST_VISIT_WAIT_MS);
    while (runningGames > 0) await sleep(LOOK_AGAIN_MS);
    const { waiting } = await navigator.serviceWorker.register('/service-worker.js');
    waiting?.postMessage({ release: process.env.RELEASE_ID });
  } catch {
    // The site works without it, online.
  }
}
