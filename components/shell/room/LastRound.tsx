import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { CirclePlay } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { isAbandoned, type Ranking, winnerOf } from '@/game/engine/ranking';
import { fetchRound } from '@/lib/client/sync/rounds';
import { ordinal } from '@/lib/formats/race-words';
import { type Forfeit, GRACE_MS, LONG_GRACE_MS, type RoundView } from '@/lib/formats/rooms';
import { replayLink } from '../replay/links';
import { useGameView } from '../use-game-view';
import { useRoom } from './use-room';

function describeForfeit(forfeit: Forfeit, isTable: boolean): string {
  return {
    left: 'gave up',
    late: `dropped for over ${(isTable ? LONG_GRACE_MS : GRACE_MS) / 1000} s`,
    behind: `fell ${LONG_GRACE_MS / 1000} s behind`,
    ignored: 'ignored an attack',
  }[forfeit];
}
const STEPS = [
  { order: 'order-2', step: 'h-16 bg-[#ffd166]' },
  { order: 'order-1', step: 'h-12 bg-[#cfd8e6]' },
  { order: 'order-3', step: 'h-9 bg-[#dd9a62]' },
];

/** By place in the ranking and never by name, since a player may be called anything. */
function headlineOf({ entrants }: RoundView, ranking: Ranking, ownIndex: number): string {
  if (isAbandoned(ranking)) return 'No one finished';
  const winner = winnerOf(ranking);
  const place = ranking.places[ownIndex];
  if (place === undefined) return winner === null ? 'A draw' : `Winner: ${entrants[winner]?.name}`;
  if (place > 1) return `You came ${ordinal(place)}`;
  return winner === null ? 'A draw' : 'You win';
}

function Podium(): ReactElement {
  const { members } = useRoom().room;
  const best = members
    .filter(({ points }) => points > 0)
    .sort((one, other) => other.points - one.points)
    .slice(0, STEPS.length);
  return (
    <div className="grid content-between gap-1">
      <h2 className="eyebrow text-center">Points in this room</h2>
      <ol aria-label="Podium" className="flex items-end justify-center gap-1.5">
        {best.map(({ id, name, points }, index) => (
          <li key={id} className={clsx('w-1/3 min-w-0 animate-(--rise) text-center', STEPS[index]?.order)}>
            <bdi className="block truncate text-sm font-semibold">{name}</bdi>{' '}
            <span
              className={clsx(
                'grid place-items-center rounded-t-lg font-display text-xl font-extrabold text-night',
                STEPS[best.findIndex((each) => each.points === points)]?.step,
              )}
            >
              {points}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function LastRound({ round, ranking }: { round: RoundView; ranking: Ranking }): ReactElement {
  const { identity, ownIndex } = useRoom().connection;
  const { number, entrants, terms, wasEnded } = round;
  const { view } = useGameView(terms.game);
  const { data: runId } = useQuery({
    queryKey: ['round', identity.code, number],
    queryFn: () => fetchRound({ code: identity.code, token: identity.token, number }),
    enabled: ownIndex >= 0,
    retry: 3,
  });
  const rows = entrants
    .map((entrant, index) => ({ ...entrant, index, place: ranking.places[index] ?? 0 }))
    .sort((one, other) => one.place - other.place);
  const why = wasEnded
    ? 'The host ended it early.'
    : ranking.reason === 'goal' && `The winner ${view?.race?.feat} first.`;
  return (
    <section
      aria-label="Results"
      className="card col-span-full grid gap-x-6 gap-y-2 p-4 sm:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] compact:p-3"
    >
      <header className="col-span-full flex items-center gap-2">
        <div className="mr-auto min-w-0">
          <p className="eyebrow">{`Round ${number} · ${view?.game.title ?? ''}`}</p>
          <output
            aria-label="Outcome"
            className="block font-display text-4xl font-extrabold wrap-anywhere text-accent compact:text-3xl"
          >
            {headlineOf(round, ranking, ownIndex)}
          </output>
          <p className="text-sm text-dim">{why}</p>
        </div>
        {runId && (
          <Link className="button" prefetch={false} href={replayLink(runId, location.pathname)}>
            <CirclePlay />
            Replay
          </Link>
        )}
      </header>
      <ol aria-label="Ranking" className="grid grid-cols-1 content-start divide-y divide-line/50 text-sm">
        {rows.map(({ index, place, name, forfeit, result }) => (
          <li
            key={index}
            className={clsx('flex items-baseline gap-2 py-1', index === ownIndex && 'text-accent')}
          >
            <span className="w-7 shrink-0 font-display font-bold">
              {isAbandoned(ranking) ? '–' : ordinal(place)}
            </span>{' '}
            <bdi className="truncate font-semibold">{name}</bdi>{' '}
            <span className="mr-auto text-xs text-warning">
              {forfeit && describeForfeit(forfeit, terms.isTable)}
            </span>{' '}
            <span className="font-display font-bold whitespace-nowrap">
              {(terms.isTable ? view?.game.table?.formatTally : view?.game.formatScore)?.(result?.score ?? 0)}
            </span>{' '}
            <span className="w-10 shrink-0 text-right text-dim">{`+${result?.points} pt`}</span>
          </li>
        ))}
      </ol>
      <Podium />
    </section>
  );
}
