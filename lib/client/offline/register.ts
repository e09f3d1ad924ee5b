/** A page needs the network for itself first. And a new worker cannot take over while the old one is answering requests. */
const LOADING_MS = 5000;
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
    await sleep(LOADING_MS);
    while (runningGames > 0) await sleep(LOOK_AGAIN_MS);
    const { waiting } = await navigator.serviceWorker.register('/service-worker.js');
    waiting?.postMessage({ release: process.env.RELEASE_ID });
  } catch {
    // The site works without it, online.
  }
}
