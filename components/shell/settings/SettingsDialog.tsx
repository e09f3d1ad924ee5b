import { useAtomValue } from 'jotai';
import { Check, RotateCcw } from 'lucide-react';
import { type ReactElement, use } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import type { Channel } from '@/lib/client/audio/mixer';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { notify } from '@/lib/client/notices';
import {
  changeSettings,
  DEFAULT_SETTINGS,
  GRAPHICS,
  type Graphics,
  settingsAtom,
} from '@/lib/client/settings';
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

const GRAPHICS_WORDS: Record<Graphics, [name: string, note: string]> = {
  automatic: ['Automatic', 'As sharp as is smooth'],
  sharp: ['Sharp', 'Every pixel'],
  fast: ['Fast', 'Fewer pixels'],
  svg: ['SVG', 'No WebGL'],
};

function GraphicsChoice(): ReactElement {
  const { graphics } = useAtomValue(settingsAtom);
  return (
    <div className="flex items-center gap-x-3 gap-y-1 max-sm:flex-wrap">
      <span className="text-sm font-semibold">Graphics</span>
      <div role="radiogroup" aria-label="Graphics" className="grid w-full grid-cols-4 gap-1.5">
        {GRAPHICS.map((each) => (
          <label key={each} className="option gap-0 px-0.5 max-sm:text-xs">
            <input
              type="radio"
              name="graphics"
              checked={each === graphics}
              onChange={() => changeSettings({ graphics: each })}
            />
            {GRAPHICS_WORDS[each][0]}{' '}
            <span className="text-xs font-normal text-dim compact:hidden">{GRAPHICS_WORDS[each][1]}</span>
          </label>
        ))}
      </div>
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
        <GraphicsChoice />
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
