import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import type { Playthrough } from '@/game/engine/playthrough';
import { isFinished } from '@/game/engine/race';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { notify } from '@/lib/client/notices';
import { playSideBySide } from '@/lib/client/race/side-by-side';
import { localNames } from '@/lib/formats/races';
import { useKeyName } from '../KeyHint';
import { LocalResults } from '../race/LocalResults';
import { useLive } from '../seat';
import { useIsNewcomer } from '../tutorial/use-is-newcomer';
import { useView } from '../view';
import { PauseButton } from './PauseButton';
import { type MenuPage, PauseMenu } from './PauseMenu';
import { Results } from './Results';
import { newSession, type Session } from './session';
import { useControls, useLeaving } from './use-controls';
import { useFeedback, useMusic } from './use-feedback';

/** Long enough to see the last blast or catch play out. */
const CURTAIN_MS = 900;

const selectOver = (_: unknown, playthrough: Playthrough): { over: boolean } => ({
  over: isFinished(playthrough),
});

interface Props {
  session: Session;
  onReplace(session: Session): void;
}

/** A solo game, or a race whose two fields are both on this device. */
export function LocalGame({ session, onReplace }: Props): ReactElement {
  const view = useView();
  const { seat, rival, keeper, key, start } = session;
  const second = rival?.watched ? undefined : rival;
  const { over } = useLive(selectOver);
  // Each is kept with its session's key, so that a new session starts afresh on the same canvas.
  const [opened, setOpened] = useState<{ key: number; page: MenuPage | null }>();
  const [curtainFor, setCurtainFor] = useState<number>();
  const page = over ? null : opened?.key === key ? opened.page : start === 'loaded' ? 'main' : null;
  const showsResults = over && curtainFor === key;
  const isPlaying = !page && !over;
  const open = (next: MenuPage | null): void => {
    if (next) seat.clock.stop();
    setOpened({ key, page: next });
  };

  const pauseKey = useKeyName('pause');
  const askToPause = (verb: string) => (): void => notify({ text: `Pause first (${pauseKey}) to ${verb}.` });
  const whilePlaying = { pause: () => open('main'), save: askToPause('save'), load: askToPause('load') };
  const restart = (): void => onReplace(newSession(view, session.setup));
  // In a race, the key may be one that a player is still pressing.
  const whenOver = over && !rival ? { resume: restart } : {};
  const whilePaused = { resume: () => open(null), save: () => open('save'), load: () => open('load') };
  useControls(
    seat.input,
    isPlaying,
    isPlaying ? whilePlaying : page === 'main' ? whilePaused : whenOver,
    second?.input,
  );
  useLeaving(() => isPlaying && open('main'));

  useFeedback(seat);
  useFeedback(second);
  useMusic(isPlaying);
  const isNewcomer = useIsNewcomer();

  useLayoutEffect(() => {
    if (!isPlaying) return seat.clock.stop();
    seat.clock.start();
    return () => void keeper.autosave();
  }, [isPlaying, seat, keeper]);

  useEffect(() => {
    if (!over) return;
    if (start !== 'finished') {
      keeper.finish();
      playSound('ending', SOUNDS.ending);
    }
    const timer = setTimeout(() => setCurtainFor(key), start === 'finished' ? 0 : CURTAIN_MS);
    return () => clearTimeout(timer);
  }, [over, key, start, keeper]);

  const running = !page && !showsResults;
  const driver = useMemo(
    (): Driver => ({
      running,
      onFrame(seconds) {
        if (rival) playSideBySide(seat, rival, seconds);
        else seat.frame(seconds);
        keeper.autosaveIfDue();
      },
    }),
    [running, seat, rival, keeper],
  );

  const menu = <PauseButton onPause={() => open('main')} />;
  const cover = isNewcomer && view.FirstHint && <view.FirstHint />;
  const names = localNames(view.game, seat.playthrough.config);
  const Ending = rival ? LocalResults : Results;

  return (
    <main className="full-window">
      <h1 className="sr-only">{view.game.title}</h1>
      <DriverContext value={driver}>
        {rival && view.race ? (
          <view.race.Hud {...{ rival, names, menu }} isSplit={Boolean(second)} />
        ) : (
          <view.Hud {...{ menu, cover }} onRestart={restart} />
        )}
      </DriverContext>
      {page && (
        <PauseMenu page={page} onOpen={open} session={session} onRestart={restart} onReplace={onReplace} />
      )}
      {showsResults && <Ending session={session} onRestart={restart} />}
    </main>
  );
}
