import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { Menu, Settings } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Driver } from '@/components/stage/contexts';
import { Dialog } from '@/components/ui/Dialog';
import { winnerOf } from '@/game/engine/ranking';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { OnlineMatch } from '@/lib/client/race/online-match';
import type { RoomLink } from '@/lib/client/race/room-link';
import { GUEST } from '@/lib/client/storage/database';
import { currentOwner } from '@/lib/client/storage/owner';
import { keepRun } from '@/lib/client/storage/runs';
import { type Forfeit, GRACE_MS, otherSide, type RoundView } from '@/lib/formats/races';
import { summarise } from '@/lib/formats/runs';
import { ControlList } from '../play/ControlList';
import { MatchHud } from '../play/MatchHud';
import { useFeedback, useMusic } from '../play/use-feedback';
import { useInput } from '../play/use-input';
import { useResultsGuard } from '../play/use-results-guard';
import { SettingsDialog } from '../settings/SettingsDialog';
import { useView } from '../view';
import { LeaveButton, ReadyButton } from './buttons';
import { RaceResults } from './RaceResults';
import { RaceStatus } from './RaceStatus';

const FORFEITS: Record<Forfeit, string> = {
  left: 'left the race',
  late: `dropped, and did not catch up within ${GRACE_MS / 1000} s`,
  ahead: 'ran ahead of the server’s clock',
  ignored: 'did not take an attack as it was sent',
};

interface OutcomeProps {
  link: RoomLink;
  match: OnlineMatch;
  round: RoundView;
  names: readonly string[];
  /** Whose history the race goes in. */
  owner: Promise<string>;
}

function Outcome({ link, match, round, names, owner }: OutcomeProps): ReactElement | null {
  const { game } = useView();
  const { players } = useAtomValue(link.roomAtom);
  const { ranking, run } =
    useQuery({
      queryKey: ['online race', link.code, round.number],
      async queryFn() {
        const race = match.settle(round);
        playSound('ending', SOUNDS.ending);
        const summary = { ...summarise(game, race, Date.now(), match.rivalName), ranked: false };
        return {
          ranking: race.ranking,
          run: await keepRun(game, summary, race, await owner).catch(() => undefined),
        };
      },
    }).data ?? {};
  if (!ranking) return null;

  const rival = players[otherSide(link.side)];
  const losers = winnerOf(ranking) === null ? 'Both' : names[ranking.places.indexOf(2)];
  const forfeit = round.lanes.find((racer) => racer.forfeit)?.forfeit;
  const offer = !rival ? 'Wait for a new rival' : rival.isReady ? 'Accept the rematch' : 'Rematch';
  return (
    <RaceResults
      {...{ match, names, ranking }}
      note={forfeit && `${losers} ${FORFEITS[forfeit]}.`}
      runId={run?.id}
      again={<ReadyButton link={link}>{offer}</ReadyButton>}
      leave={<LeaveButton link={link}>Leave</LeaveButton>}
    />
  );
}

/** One round. Give each a key of its own. */
export function OnlineRace({ link, round }: { link: RoomLink; round: RoundView }): ReactElement {
  const { game, createControls } = useView();
  const [match] = useState(() => new OnlineMatch(link, round, game, createControls));
  const [page, setPage] = useState<'menu' | 'settings'>();
  // The race stays with who started it, even if another tab changes the account.
  const [owner] = useState(() => currentOwner().catch(() => GUEST));
  const running = !round.result;
  const isPlaying = running && !page;

  const open = (): void => setPage('menu');
  const close = (): void => setPage(undefined);
  useInput(match, isPlaying, isPlaying ? { pause: open } : page === 'menu' ? { resume: close } : {});
  useResultsGuard(!running);
  useFeedback(match);
  useMusic(running, match);
  const driver = useMemo((): Driver => ({ running, onFrame: () => match.frame() }), [running, match]);
  useEffect(() => {
    void match.upload();
    // The clock does not wait for a stage that is still loading, or for a window that draws no frames.
    const timer = setInterval(() => document.hidden || match.frame(), 250);
    return () => clearInterval(timer);
  }, [match]);

  const names = ['You', match.rivalName];
  const menu = (
    <button aria-label="Menu" className="button shrink-0 px-2.5" onClick={open}>
      <Menu />
    </button>
  );
  return (
    <main className="full-window">
      <h1 className="sr-only">{game.title} race</h1>
      <MatchHud {...{ match, driver, names, menu }} cover={<RaceStatus link={link} />} />
      {!running && <Outcome {...{ link, match, round, names, owner }} />}
      {running && page === 'settings' && <SettingsDialog onClose={open} />}
      {running && page === 'menu' && (
        <Dialog title="The race goes on" wide onClose={close}>
          <ControlList />
          <div className="mt-4 flex flex-wrap gap-1.5 *:grow short:mt-2">
            <button data-first className="button button-primary" onClick={close}>
              Back to the race
            </button>
            <button className="button" onClick={() => setPage('settings')}>
              <Settings />
              Settings
            </button>
            <LeaveButton link={link}>Give up and leave</LeaveButton>
          </div>
        </Dialog>
      )}
    </main>
  );
}
