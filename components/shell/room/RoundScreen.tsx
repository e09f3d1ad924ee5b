import { Menu } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Driver } from '@/components/stage/contexts';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import { RaceMatch } from '@/lib/client/rooms/race-match';

import { TableMatch } from '@/lib/client/rooms/table-match';
import { noteRound } from '@/lib/client/sync/rounds';
import type { RoundView } from '@/lib/formats/rooms';
import { MatchHud } from '../play/MatchHud';
import { useFeedback, useMusic } from '../play/use-feedback';
import { useInput } from '../play/use-input';
import { inOrder } from '../race/racers';
import { Seats } from '../race/Seats';
import { Standings } from '../race/Standings';
import { useView, ViewContext } from '../view';
import { racersOf } from './racers';
import { withRoomControls } from './room-view';
import { RoundMenu } from './RoundMenu';
import { RoundStatus } from './RoundStatus';
import { usePulse } from './use-pulse';
import { useRoom } from './use-room';

/** One whose game has ended sees its end for this long, and then someone else's field. */
const OUT_MS = 2500;

function Round({ round }: { round: RoundView }): ReactElement {
  const { game, createControls, table } = useView();
  const { connection } = useRoom();
  const { ownIndex, identity } = connection;
  const { number, entrants, terms } = round;
  const [match] = useState(
    () => new (terms.isTable ? TableMatch : RaceMatch)(connection, round, game, createControls),
  );
  const [watched, setWatched] = useState(() => match.fields.indexOf(match.own));
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isIn = usePulse(match) && !entrants[ownIndex]?.forfeit;
  const isDecided = round.ranking !== undefined;

  useInput(match, isIn && !isMenuOpen && !isDecided, isMenuOpen ? {} : { pause: () => setMenuOpen(true) });
  useFeedback(match);
  useMusic(!isDecided, match);
  useEffect(() => void (isDecided && playSound('ending', SOUNDS.ending)), [isDecided]);
  useEffect(() => {
    // With storage blocked, an account still gets the round from the server.
    if (ownIndex >= 0) noteRound({ code: identity.code, token: identity.token, number }).catch(() => {});
  }, [identity, number, ownIndex]);
  useEffect(() => {
    if (isIn || terms.isTable) return;
    const timer = setTimeout(() => {
      const now = connection.room?.round;
      const next =
        now && inOrder(racersOf(connection, now)).find(({ isYou, status }) => !isYou && !status)?.index;
      if (match.own.isWatched || typeof next !== 'number') return;
      match.focusOn(next);
      setWatched(next);
    }, OUT_MS);
    return () => clearTimeout(timer);
  }, [isIn, match, terms.isTable, connection]);
  const driver = useMemo((): Driver => ({ running: true, onFrame: () => match.frame() }), [match]);

  const names = entrants.map(({ name }) => name);
  const watching = terms.isTable
    ? 'You are watching'
    : watched === ownIndex
      ? 'Waiting for the others'
      : `Watching ${names[watched]}`;
  const intro =
    terms.isTable && ownIndex >= 0 ? (
      <span
        className="text-[max(18px,4cqw)]"
        style={{ color: table?.colourOf(ownIndex) }}
      >{`You are ${game.table?.seatNames[ownIndex]}`}</span>
    ) : undefined;
  const cover = (
    <RoundStatus
      match={match}
      round={round}
      intro={intro}
      note={isDecided ? 'The round is over' : isIn ? undefined : watching}
    />
  );
  const menu = (
    <button aria-label="Menu" className="button shrink-0 px-2.5" onClick={() => setMenuOpen(true)}>
      <Menu />
    </button>
  );
  const watch = (index: number): void => (match.focusOn(index), setWatched(index));

  return (
    <main className="full-window">
      <h1 className="sr-only">{game.title}</h1>
      <div
        className={
          terms.isTable ? 'grid size-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)]' : 'race-screen'
        }
      >
        {terms.isTable && <Seats racers={racersOf(connection, round)} />}
        <div key={watched} className="relative isolate min-h-0 min-w-0 overflow-clip">
          <MatchHud isFrontOnly match={match} driver={driver} names={names} menu={menu} cover={cover} />
        </div>
        {match instanceof RaceMatch && (
          <Standings
            match={match}
            racersNow={() => racersOf(connection, round, match)}
            picturedNow={() => match.pictured.fields}
            onWatch={isIn ? undefined : watch}
          />
        )}
      </div>
      {isMenuOpen && !isDecided && <RoundMenu isIn={isIn} onClose={() => setMenuOpen(false)} />}
    </main>
  );
}

/** One round. Give each a key of its own. */
export function RoundScreen({ round }: { round: RoundView }): ReactElement {
  const view = useView();
  const { ownIndex } = useRoom().connection;
  const [roomView] = useState(() => withRoomControls(view, round.terms, Math.max(0, ownIndex)));
  return (
    <ViewContext value={roomView}>
      <Round round={round} />
    </ViewContext>
  );
}
