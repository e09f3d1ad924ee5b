import { useAtomValue } from 'jotai';
import { Menu, Settings } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import { Dialog } from '@/components/ui/Dialog';
import { otherSide, type Pair } from '@/game/engine/race';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { Heat } from '@/lib/client/race/heat';
import type { RoomLink } from '@/lib/client/race/room-link';
import { GUEST } from '@/lib/client/storage/database';
import { currentOwner } from '@/lib/client/storage/owner';
import { keepRace } from '@/lib/client/storage/runs';
import { type Forfeit, GRACE_MS } from '@/lib/formats/races';
import { ControlList } from '../play/ControlList';
import { useControls } from '../play/use-controls';
import { useFeedback, useMusic } from '../play/use-feedback';
import { SeatContext } from '../seat';
import { SettingsDialog } from '../settings/SettingsDialog';
import { useAsync } from '../use-async';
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

function Outcome({
  link,
  heat,
  names,
  player,
}: {
  link: RoomLink;
  heat: Heat;
  names: Pair<string>;
  player: Promise<string>;
}): ReactElement | null {
  const { game } = useView();
  const { round, players } = useAtomValue(link.roomAtom);
  const { value } = useAsync(async () => {
    const race = round ? heat.settle(round) : undefined;
    playSound('ending', SOUNDS.ending);
    return race && { race, run: await keepRace(game, race, names[1], await player).catch(() => undefined) };
  }, [heat]);
  if (!value || !round) return null;

  const rival = players[otherSide(link.side)];
  const { winner } = value.race.result;
  const forfeit = round.lanes.find((lane) => lane.forfeit)?.forfeit;
  const offer = !rival ? 'Wait for a new rival' : rival.isReady ? 'Accept the rematch' : 'Rematch';
  return (
    <RaceResults
      seats={[heat.own, heat.rival]}
      names={names}
      result={value.race.result}
      note={forfeit && `${winner === null ? 'Both' : names[otherSide(winner)]} ${FORFEITS[forfeit]}.`}
      runId={value.run?.id}
      again={<ReadyButton link={link}>{offer}</ReadyButton>}
      leave={<LeaveButton link={link}>Leave</LeaveButton>}
    />
  );
}

export function OnlineRace({ link }: { link: RoomLink }): ReactElement | null {
  const { game, race, createPilot } = useView();
  const { round } = useAtomValue(link.roomAtom);
  const heat = Heat.of(link, game, createPilot);
  const [page, setPage] = useState<'menu' | 'settings'>();
  // The race stays with who started it, even if another tab changes the account.
  const [player] = useState(() => currentOwner().catch(() => GUEST));
  const running = !round?.result;
  const isPlaying = running && !page;

  const [open, close] = [() => setPage('menu'), () => setPage(undefined)];
  useControls(
    heat.own.input,
    isPlaying,
    isPlaying ? { pause: open } : page === 'menu' ? { resume: close } : {},
  );
  useFeedback(heat.own);
  useMusic(running);
  const driver = useMemo(
    (): Driver => ({ running, onFrame: (seconds) => heat.frame(seconds) }),
    [running, heat],
  );
  // The clock does not wait for a stage that is still loading, or for a window that draws no frames.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || heat.frame(0), 250);
    return () => clearInterval(timer);
  }, [heat]);
  if (!race || !round) return null;

  const names: Pair<string> = ['You', round.lanes[otherSide(link.side)].name];
  const menu = (
    <button aria-label="Menu" className="button shrink-0 px-2.5" onClick={open}>
      <Menu />
    </button>
  );
  return (
    <main className="full-window">
      <h1 className="sr-only">{game.title} race</h1>
      <SeatContext value={heat.own}>
        <DriverContext value={driver}>
          <race.Hud
            rival={heat.rival}
            names={names}
            isSplit={false}
            menu={menu}
            cover={<RaceStatus link={link} />}
          />
        </DriverContext>
      </SeatContext>
      {!running && <Outcome link={link} heat={heat} names={names} player={player} />}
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
