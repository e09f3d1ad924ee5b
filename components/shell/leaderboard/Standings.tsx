import { keepPreviousData, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Bot, ChevronLeft, ChevronRight, CirclePlay } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { MedalIcon, StarIcon } from '@/components/ui/Awards';
import { Problem } from '@/components/ui/Problem';
import { messageOf } from '@/lib/client/notices';
import { fetchBoard } from '@/lib/client/leaderboard';
import type { Standing } from '@/lib/formats/api';
import { type Mark, marksOf } from '@/lib/formats/awards';
import { linkTo, type Terms } from '@/lib/formats/config-link';
import { formatDay } from '@/lib/formats/time';
import { STORED } from '../Queries';
import { replayLink } from '../replay/links';
import { ReportButton } from '../ReportButton';
import { useView } from '../view';

const PODIUM = ['bg-[#ffd35c]', 'bg-[#d5dcf5]', 'bg-[#e9a56b]'];

function Row({ standing, isYou, back }: { standing: Standing; isYou: boolean; back: string }): ReactElement {
  const { rank, player, score, run, achievedAt } = standing;
  const metal = PODIUM[rank - 1];
  return (
    <tr className={clsx('border-t border-line/50', isYou && 'bg-accent/10')}>
      <td className="text-center">
        <span
          className={clsx(
            'inline-grid h-7 min-w-7 place-items-center rounded-full font-display font-bold',
            metal,
            metal && 'text-night',
          )}
        >
          {rank}
        </span>
      </td>
      <th scope="row" className="truncate text-left font-semibold">
        {isYou && <span className="eyebrow mr-2 text-accent">You</span>}
        <bdi>{player}</bdi>
        {standing.style && (
          <span className="block text-xs font-normal whitespace-normal text-dim">{standing.style}</span>
        )}
      </th>
      <td className="text-sm text-dim max-sm:hidden">{formatDay(achievedAt)}</td>
      <td className="text-right font-display text-lg font-bold">{useView().game.formatScore(score)}</td>
      <td className="py-0.5 text-center">
        <Link
          aria-label={`Replay of ${player}’s run`}
          href={replayLink(run, back)}
          prefetch={false}
          className="button button-quiet px-0"
        >
          <CirclePlay />
        </Link>
      </td>
    </tr>
  );
}

/** A medal's line. It is no player, and has no rank. */
function MarkRow({
  mark: { name, medal, score, solution },
  back,
}: {
  mark: Mark;
  back: string;
}): ReactElement {
  return (
    <tr data-mark className="border-t border-dashed border-line bg-night/50 text-sm text-dim">
      <td>
        {medal ? (
          <MedalIcon medal={medal} className="mx-auto size-6" />
        ) : (
          <StarIcon className="mx-auto size-5" />
        )}
      </td>
      <th scope="row" className="text-left font-normal">
        {name}
        {medal && ' medal'}
      </th>
      <td className="max-sm:hidden" />
      <td className="text-right font-display">{useView().game.formatScore(score)}</td>
      <td className="text-center">
        <Link
          aria-label={`Watch a bot earn ${name}`}
          href={replayLink(solution, back)}
          prefetch={false}
          className="button button-quiet px-0"
        >
          <Bot />
        </Link>
      </td>
    </tr>
  );
}

/** `back` is the page that it is on, if that is not the board's own. */
export function Standings({ terms, back: given }: { terms: Terms; back?: string }): ReactElement {
  const { game } = useView();
  const [page, setPage] = useState(1);
  // Storage changes when a run has been uploaded, which may change the board.
  const {
    data: board,
    error,
    refetch,
  } = useQuery({
    queryKey: [STORED, 'board', game.id, terms, page],
    queryFn: () => fetchBoard(game, terms, page),
    placeholderData: keepPreviousData,
  });

  if (error) {
    return (
      <div className="empty grid justify-items-center gap-3">
        <Problem>{messageOf(error)}</Problem>
        <button className="button" onClick={() => refetch()}>
          Try again
        </button>
      </div>
    );
  }
  if (!board) return <p className="empty py-16">Loading…</p>;
  const { entries, you, hasMore } = board;
  const back = given ?? linkTo('leaderboard', game, terms);
  const rows = you && !entries.some(({ run }) => run === you.run) ? [...entries, you] : entries;
  // The sort is stable, so ties keep their ranks, and a player who has just reached a mark is above its line.
  const lines = [...rows.toSorted((a, b) => a.rank - b.rank), ...marksOf(game, terms)].sort(
    (a, b) => b.score - a.score,
  );
  const others = entries.filter(({ run }) => run !== you?.run).map(({ player }) => ({ name: player }));
  return (
    <>
      <div className="card overflow-clip">
        <table className="w-full table-fixed">
          <thead className="eyebrow">
            <tr className="*:py-2.5 *:font-semibold">
              <th className="w-16">Rank</th>
              <th className="text-left">Player</th>
              <th className="w-32 text-left max-sm:hidden">Date</th>
              <th className="w-26 text-right">Score</th>
              <th className="w-14">
                <span className="sr-only">Replay</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line) =>
              'rank' in line ? (
                <Row key={line.run} standing={line} isYou={line.run === you?.run} back={back} />
              ) : (
                <MarkRow key={line.name} mark={line} back={back} />
              ),
            )}
          </tbody>
        </table>
        {rows.length === 0 && (
          <p className="border-t border-line/50 p-6 text-center text-sm text-dim">
            No scores yet. The first place is yours for the taking.
          </p>
        )}
        {(page > 1 || hasMore) && (
          <div className="flex items-center justify-between border-t border-line/50 p-1.5 text-sm text-dim">
            <button className="button text-ink" disabled={page === 1} onClick={() => setPage(page - 1)}>
              <ChevronLeft />
              Previous
            </button>
            Page {page}
            <button className="button text-ink" disabled={!hasMore} onClick={() => setPage(page + 1)}>
              Next
              <ChevronRight />
            </button>
          </div>
        )}
      </div>
      <ReportButton names={others} />
    </>
  );
}
