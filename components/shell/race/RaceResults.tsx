import clsx from 'clsx';
import { CirclePlay, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { type Pair, type RaceResult, SIDES } from '@/game/engine/race';
import type { Seat } from '@/lib/client/seat';
import { formatTicks } from '@/lib/formats/time';
import { SeatContext } from '../seat';
import { useView } from '../view';

interface Props {
  seats: Pair<Seat>;
  names: Pair<string>;
  result: RaceResult;
  /** Why there was a forfeit. */
  note?: string;
  runId?: string;
  /** The buttons before and after Replay. */
  again: ReactNode;
  leave: ReactNode;
}

export function RaceResults({ seats, names, result, note, runId, again, leave }: Props): ReactElement {
  const { game, race } = useView();
  const { winner, reason } = result;
  const name = winner === null ? undefined : names[winner];
  const why = {
    goal: `${name} ${race?.feat} first, in ${formatTicks(seats[winner ?? 0].playthrough.ticks)}.`,
    score: `Neither ${race?.feat} first, so the score decides.`,
    forfeit: note,
  };
  return (
    <Dialog title="Results" wide>
      <p className="font-display text-5xl font-extrabold wrap-anywhere text-accent compact:text-3xl">
        <output aria-label="Outcome">
          {name === undefined ? 'A draw' : name === 'You' ? 'You win' : `${name} wins`}
        </output>
      </p>
      <p className="mt-1 text-sm wrap-anywhere text-dim">{why[reason]}</p>
      <div className="mt-4 grid grid-cols-1 gap-2 sm:grid-cols-2 short:mt-2">
        {SIDES.map((side) => (
          <div
            key={side}
            className={clsx(
              'grid grid-cols-1 gap-2 rounded-xl border bg-night/60 p-3',
              side === winner ? 'border-accent' : 'border-line',
            )}
          >
            <div className="flex items-center gap-2 font-display text-lg font-bold">
              {side === winner && <Trophy aria-hidden className="size-5 shrink-0 text-accent" />}
              <bdi className="mr-auto truncate">{names[side]}</bdi>
              <span className="eyebrow">Score</span>
              {game.formatScore(game.score(seats[side].state))}
            </div>
            <SeatContext value={seats[side]}>{race && <race.Progress />}</SeatContext>
          </div>
        ))}
      </div>
      <div className="mt-5 flex flex-wrap gap-1.5 *:grow short:mt-3">
        {again}
        {runId && (
          <Link className="button" href={`/replay/${runId}`}>
            <CirclePlay />
            Replay
          </Link>
        )}
        {leave}
      </div>
    </Dialog>
  );
}
