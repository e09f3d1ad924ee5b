import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { parseRecording, type Recording } from '@/game/engine/recording';
import { findReplay } from '@/lib/client/find-replay';

import { Ghost } from '@/lib/client/match/ghost';
import { messageOf, notify } from '@/lib/client/notices';
import type { StoredRun } from '@/lib/client/storage/schema';
import { skyKey } from '@/lib/formats/runs';
import { newSession, type Session } from '../play/session';
import { useRunsAtStart } from '../use-runs';
import { useView } from '../view';

function isSameGame({ match }: Session, other: Pick<Recording, 'rulesVersion' | 'config' | 'seed'>): boolean {
  const { playthrough } = match.own;
  return skyKey(playthrough.game, other) === skyKey(playthrough.game, playthrough);
}

/** The ghost that a session's setup names, once it has come. The game does not wait for it. */
export function useGhost(session: Session): Ghost | undefined {
  const { game, createControls } = useView();
  const id = session.setup.ghost;
  const { data } = useQuery({
    queryKey: ['ghost', id],
    enabled: id !== undefined,
    async queryFn() {
      try {
        const { player, isOwn, recording: stored } = await findReplay(id ?? '');
        const recording = parseRecording(game, stored);
        if (!isSameGame(session, recording)) throw new Error('It is of another game.');
        return { name: isOwn ? 'Your ghost' : player, recording };
      } catch (error) {
        notify({ text: `The ghost could not come. ${messageOf(error)}` });
        return null;
      }
    },
  });
  const { match } = session;
  return useMemo(
    () =>
      id && data
        ? new Ghost(id, data.name, data.recording, match.own.playthrough.game, createControls)
        : undefined,
    [id, data, match, createControls],
  );
}

/** The player's best run of this very game, if they have played it before. */
export function useBestRun(session: Session, runs: StoredRun[] | undefined): StoredRun | undefined {
  const { game } = useView();
  return useMemo(() => {
    const { seed, level, isBuilt } = session.setup;
    const own =
      seed === undefined && !level && !isBuilt
        ? []
        : (runs ?? []).filter((run) => run.game === game.id && run.ranked && isSameGame(session, run));
    return own.sort((a, b) => b.score - a.score)[0];
  }, [runs, game, session]);
}

/** When the screen opens on a game that has been played before, it offers the best of those runs as a ghost. */
export function useOfferOfBest(session: Session, onReplace: (session: Session) => void): void {
  const view = useView();
  const [firstKey] = useState(session.key);
  const best = useBestRun(session, useRunsAtStart());
  const isDue =
    best !== undefined && session.key === firstKey && session.start === 'new' && !session.setup.ghost;
  const offer = useEffectEvent(() => {
    if (!best || session.match.isOver) return;
    const run = (): void => onReplace(newSession(view, { ...session.setup, ghost: best.id }));
    notify({
      text: `Your best here is ${view.game.formatScore(best.score)}.`,
      action: { label: 'Race it', run },
    });
  });
  useEffect(() => void (isDue && offer()), [isDue]);
}
