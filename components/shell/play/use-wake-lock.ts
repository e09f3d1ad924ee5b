import { useEffect } from 'react';

/** Keeps the screen on, since neither a gamepad nor watching counts as using it. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const listening = new AbortController();
    let lock: WakeLockSentinel | undefined;
    let isAsking = false;
    const request = async (): Promise<void> => {
      if (document.hidden || isAsking || (lock && !lock.released)) return;
      isAsking = true;
      lock = await navigator.wakeLock?.request().catch(() => undefined);
      isAsking = false;
      if (listening.signal.aborted) await lock?.release();
    };
    void request();
    // A browser takes it away while the tab is hidden, and iOS grants it only after a gesture.
    for (const type of ['visibilitychange', 'pointerup', 'keydown'])
      document.addEventListener(type, request, { signal: listening.signal, capture: true });
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, [isWanted]);
}
