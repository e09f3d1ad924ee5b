import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { fetchBoard } from '@/lib/client/leaderboard';
import { GUEST } from '@/lib/client/storage/schema';
import { findRun } from '@/lib/client/storage/runs';
import { linkTo } from '@/lib/formats/config-link';
import { ordinal } from '@/lib/formats/race-words';
import { WHY_A_COPY_IS_UNRANKED } from '@/lib/formats/runs';
import type { Setup } from '@/lib/formats/setup';
import { SignInLink } from '../account/SignInLink';
import { STORED } from '../Queries';
import { useView } from '../view';
import { useProspect } from './use-prospect';

/** Where a finished run stands with the server, and its player on the leaderboard. */
export function RunStanding({
  id,
  setup,
  score,
}: {
  id: string;
  setup: Setup;
  score: number;
}): ReactElement | null {
  const { game } = useView();
  const run = useQuery({
    queryKey: [STORED, 'run', id],
    queryFn: async () => (await findRun(id)) ?? null,
  }).data;
  const you = useQuery({
    queryKey: ['board of run', id],
    queryFn: () => fetchBoard(game, setup),
    enabled: run?.pending === false,
  }).data?.you;
  const prospect = useProspect(id, setup, score).data;
  const board = linkTo('leaderboard', game, setup);

  if (!run) return null;
  if (run.refusal) return <>The server did not take this run. {run.refusal}</>;

  if (run.isCopy) return <>{WHY_A_COPY_IS_UNRANKED}</>;
  if (run.owner === GUEST) {
    return (
      <>
        {prospect &&
          `You would be ${ordinal(prospect.rank)} of ${prospect.of}${setup.day === undefined ? '' : ' today'}. `}
        <SignInLink className="link" returnTo={board}>
          Sign in to join the leaderboard
        </SignInLink>
      </>
    );
  }
  if (run.pending) return <>Pending: this run goes up as soon as it can.</>;
  return (
    <Link className="link" href={board}>
      {you
        ? `You are number ${you.rank} on the ${setup.day === undefined ? '' : 'daily '}leaderboard`
        : 'See the leaderboard'}
    </Link>
  );
}
