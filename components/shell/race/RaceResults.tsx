import clsx from 'clsx';
import { CirclePlay, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { type Ranking, winnerOf } from '@/game/engine/ranking';
import type { Match } from '@/lib/client/match/match';
import { formatTicks } from '@/lib/formats/time';
import { FieldProvider } from '../field';
import { useView } from '../view';

interface Props {
  match: Match;
  names: readonly string[];
  ranking: Ranking;
  runId?: string;
  /** The buttons before and after Replay. */
  again: ReactNode;
  leave: ReactNode;
}

export function RaceResults({ match, names, ranking, runId, again, leave }: Props): ReactElement {
  const { game, race } = useView();
  const winner = winnerOf(ranking);
  const name = winner === null ? undefined : names[winner];
  const isYou = match.played.length === 1 && match.fields[winner ?? 0] === match.played[0];
  const why = {
    goal: `${name} ${race?.feat} first, in ${formatTicks(match.playthroughs[winner ?? 0]?.ticks ?? 0)}.`,
    score: `Neither ${race?.feat} first, so the score decides.`,
  };
  return (
    <Dialog title="Results" wide>
      <p className="font-display text-5xl font-extrabold wrap-anywhere text-accent compact:text-3xl">
        <output aria-label="Outcome">
          {name === undefined ? 'A draw' : isYou ? 'You win' : `${name} wins`}
        </output>
      </p>
      <p className="mt-1 text-sm wrap-anywhere text-dim">
        {ranking.reason === 'goal' ? why.goal : why.score}
      </p>
      <div className="mt-4 grid grid-cols-1 gap-2 sm:grid-cols-2 short:mt-2">
        {match.fields.map((field, index) => (
          <div
            key={index}
            className={clsx(
              'grid grid-cols-1 gap-2 rounded-xl border bg-night/60 p-3',
              index === winner ? 'border-accent' : 'border-line',
            )}
          >
            <div className="flex items-center gap-2 font-display text-lg font-bold">
              {index === winner && <Trophy aria-hidden className="size-5 shrink-0 text-accent" />}
              <bdi className="mr-auto truncate">{names[index]}</bdi>
              <span className="eyebrow">Score</span>
              {game.formatScore(field.playthrough.game.score(field.state))}
            </div>
            <FieldProvider field={field}>{race && <race.Progress />}</FieldProvider>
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
