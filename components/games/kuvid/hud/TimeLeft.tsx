import { type ReactElement, useCallback, useMemo } from 'react';
import { Readout } from '@/components/shell/hud/Readout';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { ticksLeft } from '@/game/kuvid/ending';
import { lastLandingTick } from '@/game/kuvid/last-landing';
import type { State } from '@/game/kuvid/state';
import { formatSeconds } from '@/lib/formats/time';
import { useField, useLive } from '../hooks';

/** Until the time limit or the last molecule's landing, whichever comes first. */
export function TimeLeft(): ReactElement {
  const { state, playthrough } = useField();
  const { config } = state;
  const { seed } = playthrough;
  const lastLanding = useMemo(() => lastLandingTick(config, seed), [config, seed]);
  const selectSeconds = useCallback(
    (now: State): { seconds: number } => {
      const ticks = Math.max(0, Math.min(ticksLeft(now), lastLanding - now.tick));
      return { seconds: Math.ceil(ticks / TICKS_PER_SECOND) };
    },
    [lastLanding],
  );
  const { seconds } = useLive(selectSeconds);
  return (
    <Readout
      label="Time left"
      value={formatSeconds(seconds)}
      className={seconds <= 10 ? 'text-danger' : ''}
    />
  );
}
