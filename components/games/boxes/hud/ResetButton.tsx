import { RotateCcw } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useEffectEvent } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { KeyHint } from '@/components/shell/KeyHint';
import type { State } from '@/game/boxes/state';
import { notify } from '@/lib/client/notices';
import { useLive, useField } from '../hooks';

const HOLD_MS = 700;

/** Must be held to work, since its key is close to the players' keys and easy to hit by mistake. */
export function ResetButton({ onRestart }: { onRestart(): void }): ReactElement {
  const { input } = useField().controls;
  const select = useCallback(
    ({ ending }: State) => ({ isHeld: !ending && input.newestHeld('reset') !== undefined }),
    [input],
  );
  const { isHeld } = useLive(select);
  const restart = useEffectEvent(onRestart);

  useEffect(() => {
    if (!isHeld) return;
    let isDone = false;
    const timer = setTimeout(() => {
      // The menu may have opened since, which lets go of every key.
      isDone = input.newestHeld('reset') !== undefined;
      if (isDone) restart();
    }, HOLD_MS);
    return () => {
      clearTimeout(timer);
      if (!isDone) notify({ text: 'Hold it a little longer to reset the match.' });
    };
  }, [isHeld, input]);

  return (
    // Enter and screen readers cannot hold a button, and are unlikely to press it by mistake, so they restart at once.
    <div className="contents" onClick={(event) => event.detail === 0 && onRestart()}>
      <HudButton
        action="reset"
        label="Reset the match (hold)"
        className="shrink-0 justify-center gap-2 overflow-clip px-2.5 text-sm font-semibold"
      >
        <span
          className={`absolute inset-0 origin-left bg-danger/50 ease-linear ${isHeld ? '' : 'scale-x-0'}`}
          style={{ transitionDuration: `${isHeld ? HOLD_MS : 0}ms` }}
        />
        <RotateCcw className="size-4.5" />
        <span className="compact:hidden">Hold to reset</span>
        <KeyHint action="reset" className="compact:hidden" />
      </HudButton>
    </div>
  );
}
