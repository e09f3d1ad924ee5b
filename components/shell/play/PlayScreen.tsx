import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { useRouter } from 'next/navigation';
import { type ReactElement, useEffect, useEffectEvent, useId, useMemo, useState } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { isOnline } from '@/game/engine/match';
import { accountAtom } from '@/lib/client/account';
import { messageOf } from '@/lib/client/notices';
import { choiceOf, makeRoom } from '@/lib/client/rooms/make-room';
import type { Closing } from '@/lib/client/save-keeper';
import { ApiError } from '@/lib/formats/api';
import { checkQuery, readQuery } from '@/lib/formats/config-link';
import { dailyTerms } from '@/lib/formats/daily';

import { FieldProvider } from '../field';
import { withRaceControls } from '../race/race-controls';
import { listUnfinished, tryAt } from '../saves/continue-link';
import { useView, ViewContext } from '../view';
import { firstSession } from './first-session';
import type { Session } from './session';
import { GameClosed } from './GameClosed';
import { LocalGame } from './LocalGame';

/** Starts the game that the address describes, or opens the save or the results that it names. */
export function PlayScreen(): ReactElement {
  const view = useView();
  const router = useRouter();
  const [share, setShare] = useState<number>();
  const [next, setNext] = useState<Session>();

  const first = useQuery({
    queryKey: ['first session', useId()],
    async queryFn(): Promise<Session | null> {
      const { game } = view;
      const { search } = location;
      const leaveFor = (address: string): null => (router.replace(address), null);
      const { errors, ...terms } = checkQuery(game, readQuery(game, search));
      if (Object.keys(errors).length > 0) return leaveFor(`/build/${game.id}${search}`);
      const query = new URLSearchParams(search);
      if (query.has('daily')) {
        const daily = dailyTerms(game);
        const begun = tryAt(game, daily, await listUnfinished().catch(() => []));
        return firstSession(view, new URLSearchParams(begun && { save: begun.id }), daily, setShare);
      }
      if (!query.has('save') && isOnline(game, terms.config))
        return leaveFor(await makeRoom(choiceOf(game, terms)));
      return firstSession(view, query, terms, setShare);
    },
  });

  const session = next ?? first.data;
  const account = useAtomValue(accountAtom);
  const [closing, setClosing] = useState<Closing>();
  const follow = useEffectEvent((why: Closing | undefined) => {
    // Its player is back, and finds it as a reload would show it.
    if (closing && !why && session)
      setNext({ ...session, start: session.match.isOver ? 'finished' : 'loaded' });
    setClosing(why);
  });
  useEffect(() => void session?.keeper.followAccount().then((why) => follow(why)), [session, account]);

  const isRace = (session?.match.fields.length ?? 0) > 1;
  const isShared = (session?.match.played.length ?? 0) > 1;
  const sessionView = useMemo(
    () => (isRace ? withRaceControls(view, isShared) : view),
    [view, isRace, isShared],
  );
  if (closing) return <GameClosed {...closing} />;
  if (first.error && new URLSearchParams(location.search).has('from'))
    return (
      <DeadEnd title="No replay to take over" canRetry>
        {messageOf(first.error)}
      </DeadEnd>
    );
  if (first.error instanceof ApiError)
    return (
      <DeadEnd title="No room was made" canRetry>
        {first.error.message}
      </DeadEnd>
    );
  if (first.error)
    return <DeadEnd title="This save does not load">{`${messageOf(first.error)} The save is kept.`}</DeadEnd>;
  if (!session) return <Loading share={share} />;
  return (
    <ViewContext value={sessionView}>
      <FieldProvider field={session.match.own}>
        <LocalGame session={session} onReplace={setNext} />
      </FieldProvider>
    </ViewContext>
  );
}
