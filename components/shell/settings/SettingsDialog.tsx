import { useAtomValue } from 'jotai';
import { Check, RotateCcw } from 'lucide-react';
import { type ReactElement, use } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import type { Channel } from '@/lib/client/audio/mixer';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { notify } from '@/lib/client/notices';
import { changeSettings, DEFAULT_SETTINGS, settingsAtom } from '@/lib/client/settings';
import { useMusic } from '../play/use-feedback';
import { ViewContext } from '../view';
import { FullScreenButton } from './FullScreenButton';
import { KeyBindings } from './KeyBindings';

function Volume({ channel, label }: { channel: Channel; label: string }): ReactElement {
  const percent = useAtomValue(settingsAtom)[channel];
  const change = (value: number): void => {
    changeSettings({ [channel]: value });
    if (channel === 'effects') playSound('step', SOUNDS.step);
  };
  return (
    <div className="flex items-center gap-3 text-sm font-semibold">
      <span className="w-13">{label}</span>
      <input
        type="range"
        aria-label={`${label} volume`}
        step={5}
        className="h-11 w-0 flex-1 cursor-pointer accent-accent"
        value={percent}
        onChange={(event) => change(event.target.valueAsNumber)}
      />
      <span className="w-11 text-right text-dim">{percent ? `${percent}%` : 'Off'}</span>
    </div>
  );
}

/** The music plays meanwhile, so that its volume can be judged. */
function GameSettings(): ReactElement {
  useMusic(true);
  return <KeyBindings />;
}

export function SettingsDialog({ onClose }: { onClose(): void }): ReactElement {
  const { calm, learnt } = useAtomValue(settingsAtom);
  const hasGame = use(ViewContext) !== null;
  const reset = (): void => {
    changeSettings({ ...DEFAULT_SETTINGS, learnt });
    notify({ text: 'Settings and keys are back to their defaults.' });
  };
  return (
    <Dialog title="Settings" wide onClose={onClose}>
      <div className="grid gap-3">
        <div className="grid gap-x-8 sm:grid-cols-2">
          <Volume channel="effects" label="Sound" />
          <Volume channel="music" label="Music" />
        </div>
        <div className="flex flex-wrap gap-1.5 *:grow">
          <label className="option flex-row gap-2 px-3">
            <input
              type="checkbox"
              checked={calm}
              onChange={(event) => changeSettings({ calm: event.target.checked })}
            />
            <Check
              aria-hidden
              className={`size-4 rounded border border-dim ${calm ? '' : 'text-transparent'}`}
            />
            Reduce motion
          </label>
          <FullScreenButton />
          <button className="button" onClick={reset}>
            <RotateCcw />
            Reset settings
          </button>
        </div>
        {hasGame && <GameSettings />}
      </div>
    </Dialog>
  );
}
