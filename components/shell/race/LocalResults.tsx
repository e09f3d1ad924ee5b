import { RotateCcw, SlidersHorizontal } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { resultOf } from '@/game/engine/race';
import { linkTo } from '@/lib/formats/config-link';
import { localNames } from '@/lib/formats/races';
import type { Session } from '../play/session';
import { useAsync } from '../use-async';
import { RaceResults } from './RaceResults';

/** Of a race at one keyboard, or against the computer. */
export function LocalResults({
  session,
  onRestart,
}: {
  session: Session;
  onRestart(): void;
}): ReactElement | null {
  const { seat, rival, keeper, setup } = session;
  const { game, config } = seat.playthrough;
  const run = useAsync(async () => keeper.kept, [keeper]).value;
  const result = resultOf(seat.playthrough);
  if (!rival || !result) return null;
  const again = (
    <button data-first className="button button-primary" onClick={onRestart}>
      <RotateCcw />
      Rematch
    </button>
  );
  const leave = (
    <Link className="button" href={linkTo('build', game, setup)}>
      <SlidersHorizontal />
      Change game
    </Link>
  );
  return (
    <RaceResults
      seats={[seat, rival]}
      names={localNames(game, config)}
      runId={run?.id}
      {...{ result, again, leave }}
    />
  );
}
