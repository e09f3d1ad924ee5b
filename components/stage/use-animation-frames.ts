import { useEffect, useEffectEvent } from 'react';

/** Calls back on every animation frame while running, with the frame's length in seconds. */
export function useAnimationFrames(onFrame: (seconds: number) => void, running: boolean): void {
  const frame = useEffectEvent(onFrame);
  useEffect(() => {
    if (!running) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function next(now) {
      request = requestAnimationFrame(next);
      frame((now - (last ?? now)) / 1000);
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}
