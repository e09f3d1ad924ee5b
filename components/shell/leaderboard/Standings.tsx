import { keepPreviousData, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ChevronLeft, ChevronRight, CirclePlay } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { Problem } from '@/components/ui/Problem';
import { messageOf } from '@/lib/client/notices';
import { fetchBoard } from '@/lib/client/leaderboard';
import type { Standing } from '@/lib/formats/api';
import type { Terms } from '@/lib/formats/config-link';
import { formatDay } from '@/lib/formats/time';
import { STORED } from '../Queries';
import { useView } from '../view';

const MEDALS = ['bg-[#ffd35c]', 'bg-[#d5dcf5]', 'bg-[#e9a56b]'];

function Row({ standing, isYou }: { standing: Standing; isYou: boolean }): ReactElement {
  const { rank, player, score, run, achievedAt } = standing;
  const medal = MEDALS[rank - 1];
  return (
    <tr className={clsx('border-t border-line/50', isYou && 'bg-accent/10')}>
      <td className="text-center">
        <span
          className={clsx(
            'inline-grid h-7 min-w-7 place-items-center rounded-full font-display font-bold',
            medal,
            medal && 'text-night',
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
          href={`/replay/${run}`}
          prefetch={false}
          className="button button-quiet px-0"
        >
          <CirclePlay />
        </Link>
      </td>
    </tr>
  );
}

export function Standings({ terms }: { terms: Terms }): ReactElement {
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
  if (!board?.entries.length) {
    return (
      <p className="empty py-16">
        {board ? 'No scores yet. The first place is yours for the taking.' : 'Loading…'}
      </p>
    );
  }
  const { entries, you, hasMore } = board;
  const rows = you && !entries.some(({ run }) => run === you.run) ? [...entries, you] : entries;
  return (
    <div className="card overflow-clip">
      <table className="w-full table-fixed">
        <thead className="eyebrow">
          <tr className="*:py-2.5 *:font-semibold">
            <th className="w-16">Rank</th>
            <th className="text-left">Player</th>
            <th className="w-32 text-left max-sm:hidden">Date</th>
            <th className="w-22 text-right">Score</th>
            <th className="w-14">
              <span className="sr-only">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted((a, b) => a.rank - b.rank)
            .map((standing) => (
              <Row key={standing.run} standing={standing} isYou={standing.run === you?.run} />
            ))}
        </tbody>
      </table>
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
  );
}
