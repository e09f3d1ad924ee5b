import { Maximize, Minimize } from 'lucide-react';
import { type ReactElement, useSyncExternalStore } from 'react';
import { warn } from '@/lib/client/notices';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

/** Not shown where there is no full screen, as on an iPhone. */
export function FullScreenButton(): ReactElement | null {
  const isFull = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  const toggle = (): Promise<void> =>
    isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  if (!document.fullscreenEnabled) return null;
  return (
    <button aria-pressed={isFull} className="button px-2" onClick={() => toggle().catch(warn)}>
      {isFull ? <Minimize /> : <Maximize />}
      Full screen
    </button>
  );
}
