import { useQuery } from '@tanstack/react-query';
import { atom, useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Driver } from '@/components/stage/contexts';
import { hush } from '@/lib/client/announce';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import type { Match } from '@/lib/client/match/match';
import { notify } from '@/lib/client/notices';
import { settingsAtom } from '@/lib/client/settings';
import { EditButton } from '../drafts/EditButton';
import { GhostInset } from '../ghost/GhostInset';
import { GhostContext } from '../ghost/context';
import { useGhost, useOfferOfBest } from '../ghost/use-ghost';
import { useKeyName } from '../KeyHint';

import { useIsNewcomer } from '../tutorial/use-is-newcomer';
import { useHasRestartKey } from '../use-actions';
import { useView } from '../view';
import { MatchHud } from './MatchHud';
import { NextMark } from './NextMark';
import { PauseButton } from './PauseButton';
import type { MenuPage } from './PauseMenu';

import { newSession, type Session } from './session';
import { useFeedback, useMusic } from './use-feedback';
import { useInput, useLeaving } from './use-input';
import { useResultsGuard } from './use-results-guard';

/** Long enough to see the last blast or catch play out. */
const RESULTS_DELAY_MS = 900;
const DOUBLE_PRESS_MS = 1000;

function useIsOver(match: Match): boolean {
  const isOverAtom = useMemo(
    () =>
      atom((get) => {
        // Read only to be asked again after each frame.
        get(match.own.liveAtom);
        return match.isOver;
      }),
    [match],
  );
  return useAtomValue(isOverAtom);
}

interface Props {
  session: Session;
  onReplace(session: Session): void;
}

/** A solo game, or a race whose fields are all on this device. */
export function LocalGame({ session, onReplace }: Props): ReactElement {
  const view = useView();
  const { match, names, keeper, key, start } = session;
  const isRace = match.fields.length > 1;
  const over = useIsOver(match);
  const ghost = useGhost(session);
  const shownGhost = useAtomValue(settingsAtom).hiddenGhost === ghost?.id ? undefined : ghost;
  useOfferOfBest(session, onReplace);
  // These two are stored with the session's key, so that a new session resets them without remounting the canvas.
  const [opened, setOpened] = useState<{ key: number; page: MenuPage | null }>();
  const [resultsFor, setResultsFor] = useState<number>();
  // Two at one keyboard need to see their keys first.
  const startsPaused = start === 'loaded' || match.played.length > 1;
  const page = over ? null : opened?.key === key ? opened.page : startsPaused ? 'main' : null;
  const showsResults = over && resultsFor === key;
  const isPlaying = !page && !over;
  const resumedAt = useRef(-Infinity);
  const open = (next: MenuPage | null): void => {
    if (!next) resumedAt.current = performance.now();
    if (next) match.clock.stop();
    setOpened({ key, page: next });
  };

  const pauseKey = useKeyName('pause');
  const askToPause = (verb: string) => (): void => notify({ text: `Pause first (${pauseKey}) to ${verb}.` });
  const whilePlaying = { pause: () => open('main'), save: askToPause('save'), load: askToPause('load') };
  const restart = (): void => onReplace(newSession(view, session.setup));
  // After a race the restart key is off, since one of the players may still be pressing it.
  const restartKey = useHasRestartKey() && !isRace ? { resume: restart } : {};
  const whenOver = over ? restartKey : {};
  // The same key resumes, so a press that follows closely on that was meant for the menu.
  const restartLevel = (): void => {
    if (performance.now() - resumedAt.current > DOUBLE_PRESS_MS) restart();
    else resumedAt.current = performance.now();
  };
  const levelKey =
    (session.setup.level || session.setup.isBuilt) && restartKey.resume ? { resume: restartLevel } : {};
  const whilePaused = { resume: () => open(null), save: () => open('save'), load: () => open('load') };
  useInput(
    match,
    isPlaying,
    isPlaying ? { ...levelKey, ...whilePlaying } : page === 'main' ? whilePaused : whenOver,
  );
  useResultsGuard(showsResults);
  useEffect(() => hush, [showsResults, page, key]);
  useLeaving(() => isPlaying && open('main'));

  useFeedback(match);
  useMusic(isPlaying, match);
  const isNewcomer = useIsNewcomer();

  useLayoutEffect(() => {
    if (!isPlaying) return match.clock.stop();
    match.clock.start();
    return () => void keeper.autosave();
  }, [isPlaying, match, keeper]);

  useEffect(() => {
    if (!over) return;
    if (start !== 'finished') {
      keeper.finish();
      playSound('ending', SOUNDS.ending);
    }
    const timer = setTimeout(() => setResultsFor(key), start === 'finished' ? 0 : RESULTS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [over, key, start, keeper]);

  const running = !page && !showsResults;
  const driver = useMemo(
    (): Driver => ({
      running,
      onFrame(seconds) {
        match.frame(seconds);
        shownGhost?.follow(match.own);
        keeper.autosaveIfDue();
      },
    }),
    [running, match, keeper, shownGhost],
  );

  // A failure is tried again for as long as it takes, since the game can go on meanwhile.
  const { data: dialogs } = useQuery({
    queryKey: ['dialogs'],
    queryFn: () => import('./dialogs').then((loaded) => ({ ...loaded })),
    structuralSharing: false,
    retry: true,
    gcTime: Infinity,
  });
  const menu = <PauseButton onPause={() => open('main')} />;
  const cover = !isRace && (
    <>
      <NextMark setup={session.setup} />
      <EditButton setup={session.setup} />
      {shownGhost && <GhostInset ghost={shownGhost} />}
      {isNewcomer && view.FirstHint && <view.FirstHint />}
      {view.Coach && <view.Coach />}
    </>
  );
  const Ending = isRace ? dialogs?.LocalResults : dialogs?.Results;

  return (
    <main className="full-window">
      <h1 className="sr-only">{view.game.title}</h1>
      <GhostContext value={shownGhost?.field}>
        <MatchHud match={match} driver={driver} names={names} menu={menu} cover={cover} onRestart={restart} />
      </GhostContext>
      {page && dialogs && (
        <dialogs.PauseMenu
          page={page}
          onOpen={open}
          session={session}
          onRestart={restart}
          onReplace={onReplace}
        />
      )}
      {showsResults && Ending && (
        <Ending session={session} ghost={ghost} onRestart={restart} onReplace={onReplace} />
      )}
    </main>
  );
}
