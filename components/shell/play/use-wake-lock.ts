import { useEffect } from 'react';

/** Keeps the screen on, since neither a gamepad nor watching counts as using it. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // A browser may lack it or refuse it, and takes it away while the tab is hidden.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => {});
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
