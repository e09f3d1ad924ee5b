import { useAtomValue } from 'jotai';
import { useRouter } from 'next/navigation';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { DeadEnd } from '@/components/ui/DeadEnd';
import { Loading } from '@/components/ui/Loading';
import { accountAtom } from '@/lib/client/account';
import { api } from '@/lib/client/api';
import { loadRecording } from '@/lib/client/load-recording';
import { messageOf, notify } from '@/lib/client/notices';
import { type Closing, originOf } from '@/lib/client/save-keeper';
import { findSave } from '@/lib/client/storage/saves';
import { ApiError } from '@/lib/formats/api';
import { checkDraft, readQuery } from '@/lib/formats/config-link';
import { withRaceControls } from '../race/view';
import { SeatContext } from '../seat';
import { useAsync } from '../use-async';
import { useView, ViewContext } from '../view';
import { newSession, openSession, type Session } from './session';
import { GameClosed } from './GameClosed';
import { LocalGame } from './LocalGame';

/** Starts the game that the address describes, or continues the save that it names. */
export function PlayScreen(): ReactElement {
  const view = useView();
  const router = useRouter();
  const [share, setShare] = useState<number>();
  const [next, setNext] = useState<Session>();

  const first = useAsync(async () => {
    const { game } = view;
    const { search } = location;
    const { errors, ...setup } = checkDraft(game, readQuery(game, search));
    if (Object.keys(errors).length > 0) return router.replace(`/build/${game.id}${search}`);
    const id = new URLSearchParams(search).get('save');
    if (!id && game.race?.modeOf(setup.config) === 'online') {
      const { code } = await api<{ code: string }>('POST', '/races', {
        body: { game: game.id, config: setup.config },
      });
      return router.replace(`/race/${code}`);
    }
    const save = id ? await findSave(id).catch(() => undefined) : undefined;
    if (id && !save) notify({ text: 'That saved game is not on this device, so this is a new one.' });
    if (!save) return newSession(view, setup);
    const playthrough = await loadRecording(game, save.recording, setShare);
    return openSession(view, { ...setup, config: playthrough.config }, playthrough, originOf(save));
  }, [view]);

  const session = next ?? first.value;
  const account = useAtomValue(accountAtom);
  const [closing, setClosing] = useState<Closing>();
  useEffect(() => {
    void session?.keeper.followAccount().then((why) => why && setClosing(why));
  }, [session, account]);

  const mode = session?.rival && view.game.race?.modeOf(session.setup.config);
  const sessionView = useMemo(
    () => (mode ? withRaceControls(view, mode !== 'computer') : view),
    [view, mode],
  );
  if (closing) return <GameClosed {...closing} />;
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
    <SeatContext value={session.seat}>
      <ViewContext value={sessionView}>
        <LocalGame session={session} onReplace={setNext} />
      </ViewContext>
    </SeatContext>
  );
}
