import { useAtomValue } from 'jotai';
import { Play } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import { ViewProvider } from '../GameGate';
import type { Listing } from '../home/GamePictures';
import { SiteBar } from '../SiteBar';
import { useGameView } from '../use-game-view';
import { GamePicker, Rules } from './GameChoice';
import { Invitation } from './Invitation';
import { LastRound } from './LastRound';
import { LeaveButton } from './LeaveButton';
import { Members } from './Members';
import { ReactionButtons } from './Reactions';
import { useRoom } from './use-room';

/** After a round, taps that were meant for it must not press anything here. */
const SETTLING_MS = 700;
const MAIN = 'button min-h-12 flex-1 font-display text-lg';
const WAITING = 'grid flex-1 place-items-center text-center text-sm text-dim';

function MainButton(): ReactElement {
  const { room, isHost, send } = useRoom();
  const players = room.members.filter(({ seat, isHere }) => seat !== null && isHere);
  if (!isHost) {
    const host = room.members.find(({ id }) => id === room.host);
    return (
      <p className={WAITING}>{host ? `Waiting for ${host.name} to start` : 'Waiting for the players'}</p>
    );
  }
  if (players.length < 2 || players.every(({ kind }) => kind === 'bot'))
    return <p className={WAITING}>Invite a friend or add a bot, and then start.</p>;
  return (
    <button className={`${MAIN} button-primary`} onClick={() => send({ type: 'start' })}>
      <Play fill="currentColor" />
      {room.round ? 'Next round' : 'Start'}
    </button>
  );
}

export function Lobby({ listings }: { listings: Listing[] }): ReactElement {
  const { connection, room, isHost } = useRoom();
  const { round } = room;
  const isCutOff = useAtomValue(connection.isCutOffAtom);
  const { view, error } = useGameView(room.terms.game);
  const [isSettling, setSettling] = useState(round !== null);
  useEffect(() => {
    // Fetched now, since the countdown will not wait for it.
    import('@/components/stage/gl/GlStage').catch(() => {});
    const timer = setTimeout(setSettling, SETTLING_MS, false);
    return () => clearTimeout(timer);
  }, []);
  if (error) throw error;

  return (
    <div className={`page flex flex-col ${isSettling ? '**:pointer-events-none' : ''}`}>
      <SiteBar />
      <main className="mx-auto grid w-full max-w-5xl flex-1 grid-cols-1 content-start items-start gap-3 p-3 pt-0 md:grid-cols-2">
        <h1 className="sr-only">Room</h1>
        {round?.ranking && <LastRound key={round.number} round={round} ranking={round.ranking} />}
        <div className="grid grid-cols-1 gap-3">
          <Invitation />
          <Members />
        </div>
        <section className="card grid grid-cols-1 gap-2 p-4 compact:p-3">
          <h2 className="text-lg">{round ? 'Next round' : 'First round'}</h2>
          {isHost && <GamePicker listings={listings} />}
          {view && (
            <ViewProvider key={view.game.id} view={view}>
              <Rules />
            </ViewProvider>
          )}
        </section>
      </main>
      <footer className="sticky bottom-0 z-10 border-t border-line bg-night">
        <div className="mx-auto flex max-w-5xl flex-wrap gap-1.5 px-3 py-2 short:py-1">
          {isCutOff && (
            <div className="w-full">
              <Problem>The connection is lost. Trying again…</Problem>
            </div>
          )}
          <ReactionButtons className="w-64 max-sm:w-full" />
          <MainButton />
          <LeaveButton>Leave</LeaveButton>
        </div>
      </footer>
    </div>
  );
}
