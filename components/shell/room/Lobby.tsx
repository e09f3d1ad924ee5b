import { useAtomValue } from 'jotai';

import { type ReactElement, useEffect, useState } from 'react';
import { Problem } from '@/components/ui/Problem';

import type { Listing } from '../home/GamePictures';
import { SiteBar } from '../SiteBar';

import { Invitation } from './Invitation';
import { LastRound } from './LastRound';
import { LeaveButton } from './LeaveButton';
import { Members } from './Members';
import { NextRound } from './NextRound';
import { ReactionButtons } from './Reactions';
import { StartButton } from './StartButton';
import { useRoom } from './use-room';

/** After a round, taps that were meant for it must not press anything here. */
const SETTLING_MS = 700;

export function Lobby({ listings }: { listings: Listing[] }): ReactElement {
  const { connection, room } = useRoom();
  const { round } = room;
  const isCutOff = useAtomValue(connection.isCutOffAtom);

  const [isSettling, setSettling] = useState(round !== null);
  useEffect(() => {
    // Fetched now, since the countdown will not wait for it.
    import('@/components/stage/gl/GlStage').catch(() => {});
    const timer = setTimeout(setSettling, SETTLING_MS, false);
    return () => clearTimeout(timer);
  }, []);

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
        <NextRound listings={listings} />
      </main>
      <footer className="sticky bottom-0 z-10 border-t border-line bg-night">
        <div className="mx-auto flex max-w-5xl flex-wrap gap-1.5 px-3 py-2 short:py-1">
          {isCutOff && (
            <div className="w-full">
              <Problem>The connection is lost. Trying again…</Problem>
            </div>
          )}
          <ReactionButtons className="w-64 max-sm:w-full" />
          <StartButton />
          <LeaveButton>Leave</LeaveButton>
        </div>
      </footer>
    </div>
  );
}
