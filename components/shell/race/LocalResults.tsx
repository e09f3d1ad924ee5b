import { RotateCcw, SlidersHorizontal } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { rankingOf } from '@/game/engine/match';
import { linkTo } from '@/lib/formats/config-link';
import type { Session } from '../play/session';
import { useKeptRun } from '../play/use-kept-run';
import { RaceResults } from './RaceResults';

/** Of a race at one keyboard, or against the computer. */
export function LocalResults({
  session,
  onRestart,
}: {
  session: Session;
  onRestart(): void;
}): ReactElement | null {
  const { match, names, setup } = session;
  const { game } = match.own.playthrough;
  const run = useKeptRun(session);
  const ranking = rankingOf(match.playthroughs);
  if (!ranking) return null;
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
    <RaceResults runId={run?.id} match={match} names={names} ranking={ranking} again={again} leave={leave} />
  );
}
