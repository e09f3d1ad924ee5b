import clsx from 'clsx';
import { FolderOpen, Play, StepForward } from 'lucide-react';
import Link from 'next/link';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { isOnline } from '@/game/engine/match';
import { linkTo } from '@/lib/formats/config-link';
import { formatTicks } from '@/lib/formats/time';
import { continueLink, nameOfSave } from '../saves/continue-link';
import { useView } from '../view';
import { useSetupForm } from './setup-form';
import type { Start } from './use-main-button';

const SavesDialog = onDemand(async () => (await import('./SavesDialog')).SavesDialog);

export function StartButtons({ latest, main }: Start): ReactElement {
  const { game } = useView();
  const { rulesVersion, config, seed, errors } = useSetupForm();
  const [isListOpen, setListOpen] = useState(false);
  const large = 'button min-h-14 flex-1 font-display text-xl compact:min-h-12';

  const checkFirst = (event: MouseEvent): void => {
    if (Object.keys(errors).length === 0) return;
    event.preventDefault();
    const fault = document.querySelector<HTMLElement>('input[aria-invalid=true], [aria-invalid=true] input');
    fault?.focus({ preventScroll: true });
    fault?.scrollIntoView({ block: 'center' });
  };

  return (
    <div className="flex gap-1.5">
      {latest && (
        <Link
          href={continueLink(game, latest)}
          className={clsx(large, 'min-w-0 px-2', main === 'continue' && 'button-primary')}
        >
          <StepForward fill="currentColor" className="compact:hidden" />
          <span className="min-w-0 leading-none">
            Continue{' '}
            <span className="block truncate font-sans text-xs font-bold">
              {nameOfSave(game, latest)} · {formatTicks(latest.outline.ticks)} ·{' '}
              {game.formatScore(latest.outline.score)}
            </span>
          </span>
        </Link>
      )}
      <Link
        href={linkTo('play', game, { rulesVersion, config, seed })}
        onClick={checkFirst}
        className={clsx(large, main === 'play' && 'button-primary')}
      >
        <Play fill="currentColor" />
        {isOnline(game, config) ? 'Make a room' : 'Play'}
      </Link>
      <button type="button" className="button" onClick={() => setListOpen(true)}>
        <FolderOpen />
        <span className="compact:sr-only">Saved games</span>
      </button>
      {isListOpen && <SavesDialog onClose={() => setListOpen(false)} />}
    </div>
  );
}
