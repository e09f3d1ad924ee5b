import { CirclePlay, Download, RotateCcw, SlidersHorizontal, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { Dialog } from '@/components/ui/Dialog';
import { LineChart } from '@/components/ui/LineChart';
import { downloadSave } from '@/lib/client/save-file';
import { linkTo } from '@/lib/formats/config-link';
import { formatTicks } from '@/lib/formats/time';
import { KeyHint } from '../KeyHint';
import { useView } from '../view';
import { RunStanding } from './RunStanding';
import type { Session } from './session';
import { useKeptRun } from './use-kept-run';

function PersonalBest({ score, previous }: { score: number; previous: number | null }): ReactElement {
  const { formatScore } = useView().game;
  if (previous !== null && score <= previous) return <>Your best is {formatScore(previous)}</>;
  if (score <= 0) return <>No personal best yet</>;
  return (
    <span className="flex items-center gap-1.5 font-semibold text-accent">
      <Trophy aria-hidden className="size-4" />
      {previous === null ? 'Your first personal best' : `New best, up from ${formatScore(previous)}`}
    </span>
  );
}

export function Results({ session, onRestart }: { session: Session; onRestart(): void }): ReactElement {
  const { game, Summary, describeEnding } = useView();
  const { formatScore } = game;
  const { playthrough } = session.match.own;
  const { state, ticks, scores } = playthrough;
  const score = playthrough.game.score(state);
  const run = useKeptRun(session);

  return (
    <Dialog title="Results" wide>
      <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2 short:gap-x-5">
        <div className="flex flex-col gap-3 short:gap-1">
          <div>
            <p className="text-sm text-dim">
              {session.setup.name} · {describeEnding(state)}
            </p>
            <p className="font-display text-6xl font-extrabold text-accent short:text-4xl">
              <output aria-label="Final score">{formatScore(score)}</output>
            </p>
            <p className="min-h-5 text-sm text-dim">
              {run && <PersonalBest score={score} previous={run.previousBest} />}
            </p>
            <p className="min-h-5 text-sm text-dim">
              {run && <RunStanding id={run.id} setup={session.setup} />}
            </p>
          </div>
          <LineChart
            label="Score over time"
            values={[...scores, score]}
            from="0:00"
            to={formatTicks(ticks)}
            format={formatScore}
          />
        </div>
        <Summary />
      </div>
      <div className="mt-5 flex flex-wrap gap-1.5 *:grow *:px-2.5 short:mt-3">
        <button data-first className="button button-primary max-sm:w-full" onClick={onRestart}>
          <RotateCcw />
          Play again <KeyHint action="resume" />
        </button>
        {run && (
          <Link className="button" href={`/replay/${run.id}`}>
            <CirclePlay />
            Replay
          </Link>
        )}
        <CopyLink path={linkTo('build', game, playthrough)}>Challenge a friend</CopyLink>
        <button
          className="button"
          onClick={() => downloadSave(`${game.title} ${formatScore(score)}`, session.keeper.record())}
        >
          <Download />
          Download
        </button>
        <Link className="button" href={linkTo('build', game, session.setup)}>
          <SlidersHorizontal />
          Change game
        </Link>
      </div>
    </Dialog>
  );
}
