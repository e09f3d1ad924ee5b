'use client';

import { useAtomValue } from 'jotai';
import Link from 'next/link';
import { type ReactElement, useEffect, useState } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { replaceAddress } from '@/lib/client/address';
import { warn } from '@/lib/client/notices';
import { RoomConnection } from '@/lib/client/rooms/connection';
import { deviceToken, leaveToken, takeToken } from '@/lib/client/rooms/token';
import { guestNickname } from '@/lib/client/storage/owner';
import { playerName } from '@/lib/formats/accounts';
import type { ApiError } from '@/lib/formats/api';
import { GameGate } from '../GameGate';
import type { Listing } from '../home/GamePictures';
import { useWakeLock } from '../play/use-wake-lock';
import { BigLobby } from './BigLobby';
import { BigRound } from './BigRound';
import { Lobby } from './Lobby';
import { Reactions } from './Reactions';
import { RoundScreen } from './RoundScreen';
import { type InRoom, RoomContext } from './use-room';

const TITLES: Record<string, string> = {
  room_full: 'This room is full',
  full: 'The server is full',
  not_found: 'No such room',
  locked: 'This room is locked',
  expired: 'This room has expired',
  replaced: 'Playing in another tab',
};
/** Long enough to see the last blast or catch play out. */
const RESULTS_DELAY_MS = 1200;

const BIG_SCREEN = 'screen';
const asksForBigScreen = (): boolean => new URLSearchParams(location.search).has(BIG_SCREEN);

function Refused({ error }: { error: ApiError }): ReactElement {
  const isGone = error.code === 'not_found' || error.code === 'expired';
  const typeIn = (
    <Link href="/room" className="button">
      Type a code
    </Link>
  );
  return (
    <DeadEnd
      title={TITLES[error.code] ?? 'The room is closed to you'}
      canRetry={!isGone && error.code !== 'removed'}
      actions={isGone && typeIn}
    >
      {error.message}
    </DeadEnd>
  );
}

function Room({ connection, listings }: { connection: RoomConnection; listings: Listing[] }): ReactElement {
  const room = useAtomValue(connection.roomAtom);
  const fault = useAtomValue(connection.faultAtom);
  const isCutOff = useAtomValue(connection.isCutOffAtom);
  const [isBigScreen, setBigScreen] = useState(asksForBigScreen);
  const [showsTools, setShowsTools] = useState(false);
  // From the lobby on, since a round starts with no gesture of the player's.
  useWakeLock(!fault);
  const round = room?.round;
  const underWay = round && !round.ranking ? round.number : undefined;
  // A round stays on screen for a moment after it is decided.
  const [shown, setShown] = useState<number>();
  if (underWay !== undefined && shown !== underWay) setShown(underWay);
  useEffect(() => {
    const timer = setTimeout(() => setShown(underWay), RESULTS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [underWay]);

  if (fault) return <Refused error={fault} />;
  if (!room && isCutOff)
    return (
      <DeadEnd title="The room cannot be reached">
        Check your connection. If the rest of the site works, its host must let WebSockets through their
        proxy. This page keeps trying.
      </DeadEnd>
    );
  if (!room) return <Loading />;
  const me = room.members.find(({ id }) => id === connection.welcome?.member);
  const isHost = me?.id === room.host;
  const send: InRoom['send'] = (message) => void connection.send(message).catch(warn);
  const inRoom: InRoom = {
    connection,
    room,
    me,
    isHost,
    send,
    showsTools: isHost && (showsTools || isBigScreen),
    setShowsTools,
    isBigScreen,
    setBigScreen(isBig) {
      send({ type: 'watch', isWatching: isBig });
      replaceAddress(`${location.pathname}${isBig ? `?${BIG_SCREEN}` : ''}`);
      setBigScreen(isBig);
    },
  };
  const isInRound = round && round.number === shown;
  return (
    <RoomContext value={inRoom}>
      {isInRound ? (
        <GameGate key={round.number} id={round.terms.game}>
          {isBigScreen && !round.terms.isTable && connection.ownIndex < 0 ? (
            <BigRound round={round} />
          ) : (
            <RoundScreen round={round} />
          )}
        </GameGate>
      ) : isBigScreen ? (
        <BigLobby listings={listings} />
      ) : (
        <Lobby listings={listings} />
      )}
      <Reactions />
    </RoomContext>
  );
}

export function RoomPage({ code, listings }: { code: string; listings: Listing[] }): ReactElement {
  const [connection, setConnection] = useState<RoomConnection>();
  useEffect(() => {
    const visit = new AbortController();
    const token = takeToken(code);
    window.addEventListener('pagehide', () => leaveToken(code, token), visit);
    void guestNickname().then((nickname) => {
      if (visit.signal.aborted) return;
      const joined = new RoomConnection({
        code,
        token,
        device: deviceToken(),
        ...(asksForBigScreen()
          ? { isWatching: true, nickname: 'Big screen' }
          : { nickname: playerName.safeParse(nickname).data }),
      });
      visit.signal.addEventListener('abort', () => joined.close());
      setConnection(joined);
    });
    return () => {
      visit.abort();
      leaveToken(code, token);
    };
  }, [code]);
  return connection ? <Room connection={connection} listings={listings} /> : <Loading />;
}
