import { Lock, Minimize, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { counted } from '@/lib/formats/plural';
import type { Listing } from '../home/GamePictures';
import { Invitation } from './Invitation';
import { LastRound } from './LastRound';
import { Members } from './Members';
import { NextRound } from './NextRound';
import { StartButton } from './StartButton';
import { useRoom } from './use-room';

/** Between rounds on the big screen: how to join and who has, or else the last results. */
export function BigLobby({ listings }: { listings: Listing[] }): ReactElement {
  const { room, isHost, setBigScreen } = useRoom();
  const { round, cup } = room;
  const [showsControls, setShowsControls] = useState(false);
  const players = room.members.filter(({ seat, isHere }) => seat !== null && isHere);
  const next = listings.find(({ id }) => id === (cup?.rounds[cup.played] ?? room.terms).game)?.title;
  return (
    <main className="big-screen page grid h-dvh grid-cols-1 grid-rows-[minmax(0,1fr)_auto] gap-3 p-4">
      <h1 className="sr-only">The big screen</h1>
      <div className="grid min-h-0 gap-3 overflow-y-auto md:grid-cols-[auto_minmax(0,1fr)]">
        <Invitation size={round ? 'tall' : 'huge'} />
        {round?.ranking ? (
          <div className="grid min-h-0 overflow-y-auto">
            <LastRound key={round.number} round={round} ranking={round.ranking} />
          </div>
        ) : (
          <section className="card min-h-0 overflow-y-auto p-5">
            <h2 className="mb-3 flex items-center gap-3 text-3xl">
              {players.length === 0 ? 'Waiting for players' : counted(players.length, 'player')}
              {room.isLocked && <Lock aria-label="The room is locked" />}
            </h2>
            <ul aria-label="Players" className="flex flex-wrap gap-2">
              {players.map(({ id, name }) => (
                <li
                  key={id}
                  className="max-w-full animate-(--rise) truncate rounded-xl bg-raised px-3 py-1.5 font-display text-xl font-bold"
                >
                  <bdi>{name}</bdi>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <footer className="flex flex-wrap items-center gap-2">
        <p className="px-2 font-display text-xl font-bold">Next: {next}</p>
        <StartButton />
        {isHost && (
          <button className="button" onClick={() => setShowsControls(true)}>
            <SlidersHorizontal /> Run the room
          </button>
        )}
        <button className="button" onClick={() => setBigScreen(false)}>
          <Minimize /> Small screen
        </button>
      </footer>
      {isHost && showsControls && (
        <Dialog title="Run the room" wide onClose={() => setShowsControls(false)}>
          <div className="grid items-start gap-3 sm:grid-cols-2">
            <Members />
            <NextRound listings={listings} />
          </div>
        </Dialog>
      )}
    </main>
  );
}
