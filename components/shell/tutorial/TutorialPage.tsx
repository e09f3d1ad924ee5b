'use client';

import { useAtomValue } from 'jotai';
import { Check, Play } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import { Dialog } from '@/components/ui/Dialog';
import { deviceAtom } from '@/lib/client/input/device';
import { changeSettings, settingsAtom } from '@/lib/client/settings';
import { GameGate } from '../GameGate';
import { ControlList } from '../play/ControlList';
import { PauseButton } from '../play/PauseButton';
import { useControls } from '../play/use-controls';
import { useFeedback, useMusic } from '../play/use-feedback';
import { SeatContext } from '../seat';
import { useView } from '../view';
import { Practice } from './practice';

function TutorialScreen(): ReactElement {
  const view = useView();
  const { game, tutorial, Hud } = view;
  const [{ seat, progressAtom }] = useState(() => new Practice(view));
  const [isPaused, setPaused] = useState(false);
  const { lesson: index, isDone } = useAtomValue(progressAtom);
  const [device, { learnt }] = [useAtomValue(deviceAtom), useAtomValue(settingsAtom)];
  const lesson = tutorial.lessons[index];
  const running = lesson !== undefined && !isPaused;

  const [pause, resume] = [() => setPaused(true), () => setPaused(false)];
  useControls(seat.input, running, running ? { pause } : { resume });
  useFeedback(seat);
  useMusic(running);
  useEffect(() => (running ? seat.clock.start() : seat.clock.stop()), [running, seat]);
  const driver = useMemo(
    (): Driver => ({ running, onFrame: (seconds) => seat.frame(seconds) }),
    [running, seat],
  );

  const exit = {
    href: `/play/${game.id}`,
    onClick: () => changeSettings({ learnt: [...new Set([...learnt, game.id])] }),
  };
  const lit = isDone ? undefined : lesson?.highlight?.map((action) => `[data-action="${action}"]`).join();

  return (
    <main className="full-window grid grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
      {lit && (
        <style>{`${lit} { outline: 2px solid white; outline-offset: 1px; animation: var(--beckon) }`}</style>
      )}
      <header className="z-10 flex min-h-16 items-center justify-center gap-3 border-b border-accent/40 bg-panel px-3 py-1 portrait:min-h-24 short:min-h-13 short:py-0">
        <span
          aria-hidden
          className={`grid size-10 shrink-0 place-items-center rounded-full border-2 border-accent font-display text-sm font-bold ${isDone ? 'bg-accent text-night' : ''}`}
        >
          {isDone || !lesson ? <Check /> : `${index + 1}/${tutorial.lessons.length}`}
        </span>
        <div
          aria-live="polite"
          className="max-w-3xl flex-1 leading-snug compact:text-sm compact:leading-tight"
        >
          <h1 className="text-accent short:mr-2 short:inline">{lesson?.title ?? 'Tutorial'}</h1>
          <p className="short:inline">{lesson && <lesson.Text device={device} />}</p>
        </div>
        <Link {...exit} className="button">
          Skip
        </Link>
      </header>
      <SeatContext value={seat}>
        <DriverContext value={driver}>
          <Hud menu={<PauseButton onPause={pause} />} />
        </DriverContext>
      </SeatContext>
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
            <Link {...exit} href={`/build/${game.id}`} className="button">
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
