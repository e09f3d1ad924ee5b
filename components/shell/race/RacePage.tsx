'use client';

import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { ApiError } from '@/lib/formats/api';
import { messageOf } from '@/lib/client/notices';
import { RoomLink } from '@/lib/client/race/room-link';
import { leaveSeatToken, takeSeatToken } from '@/lib/client/race/seat-token';
import { GameGate } from '../GameGate';
import { useView, ViewContext } from '../view';
import { Lobby } from './Lobby';
import { OnlineRace } from './OnlineRace';
import { withRaceControls } from './race-controls';

const TITLES: Record<string, string> = {
  room_full: 'This room is full',
  not_found: 'No such room',
  expired: 'This room has expired',
  replaced: 'Playing in another tab',
};

function Refused({ error }: { error: unknown }): ReactElement {
  const code = error instanceof ApiError ? error.code : '';
  return (
    <DeadEnd
      title={TITLES[code] ?? 'The room is closed to you'}
      canRetry={code !== 'not_found' && code !== 'expired'}
    >
      {messageOf(error)}
    </DeadEnd>
  );
}

function Room({ link }: { link: RoomLink }): ReactElement {
  const soloView = useView();
  const view = useMemo(() => withRaceControls(soloView, false), [soloView]);
  const { round } = useAtomValue(link.roomAtom);
  const fault = useAtomValue(link.faultAtom);
  if (fault) return <Refused error={fault} />;
  return (
    <ViewContext value={view}>
      {round ? <OnlineRace key={round.number} link={link} round={round} /> : <Lobby link={link} />}
    </ViewContext>
  );
}

export function RacePage({ code }: { code: string }): ReactElement {
  const [{ link, error }, setJoined] = useState<{ link?: RoomLink; error?: unknown }>({});
  useEffect(() => {
    const visit = new AbortController();
    const token = takeSeatToken(code);
    window.addEventListener('pagehide', () => leaveSeatToken(code, token), visit);
    RoomLink.join(code, token, visit.signal).then(
      (joined) => visit.signal.aborted || setJoined({ link: joined }),
      (failure: unknown) => visit.signal.aborted || setJoined({ error: failure }),
    );
    return () => {
      visit.abort();
      leaveSeatToken(code, token);
    };
  }, [code]);

  if (error) return <Refused error={error} />;
  if (!link) return <Loading />;
  return (
    <GameGate id={link.room.game}>
      <Room link={link} />
    </GameGate>
  );
}
