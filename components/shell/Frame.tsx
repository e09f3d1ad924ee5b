import { MotionConfig } from 'framer-motion';
import { useAtomValue } from 'jotai';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Notices } from '@/components/ui/Notices';
import { ANNOUNCER_ID } from '@/lib/client/announce';
import { watchForAudio } from '@/lib/client/audio/mixer';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { watchDevices } from '@/lib/client/input/device';
import { watchPads } from '@/lib/client/input/gamepad';
import { goOfflineReady } from '@/lib/client/offline/register';
import { loadSettings, settingsAtom } from '@/lib/client/settings';
import { startSync } from '@/lib/client/sync/sync';
import { Queries } from './Queries';

function soundPress({ target }: Event): void {
  if (target instanceof Element && target.closest('.button, .option')) playSound('press', SOUNDS.press);
}

/** What surrounds every page. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const { calm } = useAtomValue(settingsAtom);
  useEffect(() => void document.documentElement.toggleAttribute('data-calm', calm), [calm]);
  useEffect(() => startSync(), []);
  useEffect(() => {
    const listening = new AbortController();
    for (const watch of [watchDevices, watchPads, watchForAudio]) watch(listening.signal);
    window.addEventListener('click', soundPress, listening);
    void loadSettings();
    void goOfflineReady();
    return () => listening.abort();
  }, []);

  return (
    <MotionConfig reducedMotion={calm ? 'always' : 'user'}>
      <Queries>{children}</Queries>
      <Notices />
      <div id={ANNOUNCER_ID} aria-live="polite" className="sr-only" />
    </MotionConfig>
  );
}
