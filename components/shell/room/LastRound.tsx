import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { CirclePlay } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { isAbandoned, type Ranking, winnerOf } from '@/game/engine/ranking';
import { fetchRound } from '@/lib/client/sync/rounds';
import { isCupOver } from '@/lib/formats/cup';
import { ordinal } from '@/lib/formats/race-words';
import { type Forfeit, GRACE_MS, LONG_GRACE_MS, type RoundView } from '@/lib/formats/rooms';
import { replayLink } from '../replay/links';
import { useGameView } from '../use-game-view';
import { CupResults } from './CupResults';
import { Podium } from './Podium';
import { useRoom } from './use-room';

function describeForfeit(forfeit: Forfeit, isTable: boolean): string {
  return {
    left: 'gave up',
    late: `dropped for over ${(isTable ? LONG_GRACE_MS : GRACE_MS) / 1000} s`,
    behind: `fell ${LONG_GRACE_MS / 1000} s behind`,
    ignored: 'ignored an attack',
  }[forfeit];
}

/** By place in the ranking and never by name, since a player may be called anything. */
function headlineOf({ entrants }: RoundView, ranking: Ranking, ownIndex: number): string {
  if (isAbandoned(ranking)) return 'No one finished';
  const winner = winnerOf(ranking);
  const place = ranking.places[ownIndex];
  if (place === undefined) return winner === null ? 'A draw' : `Winner: ${entrants[winner]?.name}`;
  if (place > 1) return `You came ${ordinal(place)}`;
  return winner === null ? 'A draw' : 'You win';
}

export function LastRound({ round, ranking }: { round: RoundView; ranking: Ranking }): ReactElement {
  const { connection, room } = useRoom();
  const { identity, ownIndex } = connection;
  const { cup, members } = room;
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
  const isFinal = cup && isCupOver(cup);
  return (
    <>
      {isFinal && <CupResults cup={cup} />}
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
        <ol
          aria-label="Ranking"
          tabIndex={0}
          className="grid max-h-96 grid-cols-1 content-start divide-y divide-line/50 overflow-y-auto text-sm compact:max-h-56"
        >
          {rows.map(({ index, place, name, forfeit, result }) => (
            <li
              key={index}
              className={clsx('flex items-baseline gap-2 py-1', index === ownIndex && 'text-accent')}
            >
              <span className="w-9 shrink-0 font-display font-bold">
                {isAbandoned(ranking) ? '–' : ordinal(place)}
              </span>{' '}
              <bdi className="truncate font-semibold">{name}</bdi>{' '}
              <span className="mr-auto text-xs text-warning">
                {forfeit && describeForfeit(forfeit, terms.isTable)}
              </span>{' '}
              <span className="font-display font-bold whitespace-nowrap">
                {(terms.isTable ? view?.game.table?.formatTally : view?.game.formatScore)?.(
                  result?.score ?? 0,
                )}
              </span>{' '}
              <span className="w-12 shrink-0 text-right text-dim">{`+${result?.points} pt`}</span>
            </li>
          ))}
        </ol>
        {!isFinal && (
          <Podium title={cup?.hasBegun ? 'Points in the cup' : 'Points in this room'} players={members} />
        )}
      </section>
    </>
  );
}
