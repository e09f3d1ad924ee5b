'use client';

import { useAtomValue } from 'jotai';
import { Check, Play } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Driver } from '@/components/stage/contexts';
import { Dialog } from '@/components/ui/Dialog';
import { deviceAtom } from '@/lib/client/input/device';
import { changeSettings, settingsAtom } from '@/lib/client/settings';
import { GameGate } from '../GameGate';
import { ControlList } from '../play/ControlList';
import { MatchHud } from '../play/MatchHud';
import { PauseButton } from '../play/PauseButton';
import { useFeedback, useMusic } from '../play/use-feedback';
import { useInput, useLeaving } from '../play/use-input';
import { useView } from '../view';
import { startTutorial } from './start-tutorial';

function TutorialScreen(): ReactElement {
  const view = useView();
  const { game, tutorial } = view;
  const [{ match, progressAtom }] = useState(() => startTutorial(view));
  // The game that the player came for, which the tutorial leads on to.
  const [query] = useState(() => location.search);
  const [isPaused, setPaused] = useState(false);
  const { lesson: index, isDone } = useAtomValue(progressAtom);
  const device = useAtomValue(deviceAtom);
  const { learnt } = useAtomValue(settingsAtom);
  const lesson = tutorial.lessons[index];
  const running = lesson !== undefined && !isPaused;

  const pause = (): void => setPaused(true);
  const resume = (): void => setPaused(false);
  useInput(match, running, running ? { pause } : { resume });
  useLeaving(() => running && pause());
  useFeedback(match);
  useMusic(running, match);
  useEffect(() => (running ? match.clock.start() : match.clock.stop()), [running, match]);
  const driver = useMemo(
    (): Driver => ({ running, onFrame: (seconds) => match.frame(seconds) }),
    [running, match],
  );

  const exit = {
    href: `/play/${game.id}${query}`,
    onClick: () => changeSettings({ learnt: [...new Set([...learnt, game.id])] }),
  };
  const lit = isDone ? undefined : lesson?.highlight?.map((action) => `[data-action="${action}"]`).join();

  return (
    <main className="full-window grid grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
      {lit && (
        <style>{`${lit} { outline: 2px solid white; outline-offset: 1px; animation: var(--beckon) }`}</style>
      )}
      <header className="z-10 flex min-h-16 items-center justify-center gap-3 border-b border-accent/40 bg-panel px-3 py-1 portrait:min-h-20 max-sm:gap-2 max-sm:px-2 short:min-h-13 short:py-0">
        <span
          aria-hidden
          className={`grid size-10 shrink-0 max-sm:size-8 max-sm:text-xs place-items-center rounded-full border-2 border-accent font-display text-sm font-bold ${isDone ? 'bg-accent text-night' : ''}`}
        >
          {isDone || !lesson ? <Check /> : `${index + 1}/${tutorial.lessons.length}`}
        </span>
        <div
          aria-live="polite"
          className="max-w-3xl flex-1 leading-snug compact:text-sm compact:leading-tight cramped:text-xs"
        >
          <h1 className="text-accent short:mr-2 short:inline">{lesson?.title ?? 'Tutorial'}</h1>
          <p className="short:inline">{lesson && <lesson.Text device={device} />}</p>
        </div>
        <Link {...exit} className="button">
          Skip
        </Link>
      </header>
      <MatchHud match={match} driver={driver} menu={<PauseButton onPause={pause} />} />
      {!running && (
        <Dialog title={lesson ? 'Paused' : 'You are ready'} wide={Boolean(lesson)} onClose={lesson && resume}>
          {lesson ? <ControlList /> : <p className="text-dim">{tutorial.farewell}</p>}
          <div className="mt-4 flex gap-1.5 *:grow short:mt-2">
            {lesson && (
              <button data-first className="button button-primary" onClick={resume}>
                Resume
              </button>
            )}
            <Link {...exit} data-first className={lesson ? 'button' : 'button button-primary'}>
              <Play fill="currentColor" />
              {lesson ? 'Skip the tutorial' : 'Play'}
            </Link>
            <Link {...exit} href={`/build/${game.id}${query}`} className="button">
              Build a game
            </Link>
          </div>
        </Dialog>
      )}
    </main>
  );
}

export function TutorialPage({ id }: { id: string }): ReactElement {
  return (
    <GameGate id={id}>
      <TutorialScreen />
    </GameGate>
  );
}
