import { MotionConfig } from 'framer-motion';
import { useAtom, useAtomValue } from 'jotai';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Notices } from '@/components/ui/Notices';
import { onDemand } from '@/components/ui/on-demand';
import { ANNOUNCER_ID } from '@/lib/client/announce';
import { watchForAudio } from '@/lib/client/audio/mixer';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { watchDevices } from '@/lib/client/input/device';
import { watchPads } from '@/lib/client/input/gamepad';
import { ignoreHeldMenuKeys } from '@/lib/client/input/keyboard';
import { goOfflineReady } from '@/lib/client/offline/register';
import { recoveryCodeAtom } from '@/lib/client/recovery-code';
import { loadSettings, settingsAtom } from '@/lib/client/settings';
import { startSync } from '@/lib/client/sync/sync';
import { Queries } from './Queries';

const RecoveryCode = onDemand(async () => (await import('./account/RecoveryCode')).RecoveryCode);

function soundPress({ target }: Event): void {
  if (target instanceof Element && target.closest('.button, .option')) playSound('press', SOUNDS.press);
}

/** What surrounds every page. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const { calm } = useAtomValue(settingsAtom);
  useEffect(() => void document.documentElement.toggleAttribute('data-calm', calm), [calm]);
  const [issued, setIssued] = useAtom(recoveryCodeAtom);
  useEffect(() => startSync(), []);
  useEffect(() => {
    const listening = new AbortController();
    for (const watch of [watchDevices, watchPads, watchForAudio, ignoreHeldMenuKeys]) watch(listening.signal);
    window.addEventListener('click', soundPress, listening);
    void loadSettings();
    void goOfflineReady();
    return () => listening.abort();
  }, []);

  return (
    <MotionConfig reducedMotion={calm ? 'always' : 'user'}>
      <Queries>{children}</Queries>
      {issued && <RecoveryCode {...issued} onDone={() => setIssued(null)} />}
      <Notices />
      <div id={ANNOUNCER_ID} aria-live="polite" className="sr-only" />
    </MotionConfig>
  );
}
