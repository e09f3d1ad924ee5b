import {
  CirclePlay,
  Download,
  Map as MapIcon,
  RotateCcw,
  SlidersHorizontal,
  StepForward,
  Trophy,
} from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { LineChart } from '@/components/ui/LineChart';
import { toRecording } from '@/game/engine/playthrough';
import type { Ghost } from '@/lib/client/match/ghost';
import { downloadSave } from '@/lib/client/save-file';
import { codeInReplayId } from '@/lib/formats/challenges';
import { withQuery } from '@/lib/formats/config-link';
import { titleOfDaily } from '@/lib/formats/daily';
import { setupOf } from '@/lib/formats/setup';
import { formatTicks } from '@/lib/formats/time';
import { ChallengeButton } from '../challenge/ChallengeButton';
import { LikeButton } from '../gallery/LikeButton';
import { PublishButton } from '../gallery/PublishButton';
import { wayOutOf } from './way-out';
import { RaceBestButton } from '../ghost/GhostButton';
import { HeadToHead } from '../ghost/HeadToHead';
import { KeyHint } from '../KeyHint';
import { replayLink } from '../replay/links';
import { useHasRestartKey } from '../use-actions';
import { useView } from '../view';
import { Award } from './Award';
import { RunStanding } from './RunStanding';
import { newSession, queryOf, type Session } from './session';
import { DailyStanding, ShareDaily } from './ShareDaily';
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

interface Props {
  session: Session;
  ghost?: Ghost;
  onRestart(): void;
  onReplace(session: Session): void;
}

export function Results({ session, ghost, onRestart, onReplace }: Props): ReactElement {
  const view = useView();
  const { game, Summary, describeEnding, describeOutcome } = view;
  const { formatScore } = game;
  const { setup } = session;
  const { level, day, isPractice } = setup;
  const answers = codeInReplayId('challenge', setup.ghost);
  const published = codeInReplayId('level', setup.ghost);
  const wayOut = wayOutOf(game, setup);
  const recording = (): object => toRecording(session.match.own.playthrough);
  const { playthrough } = session.match.own;
  const { state, ticks, scores } = playthrough;
  const score = playthrough.game.score(state);
  const run = useKeptRun(session);
  const hasRestartKey = useHasRestartKey();
  const here = withQuery(`/play/${game.id}`, queryOf(game, setup, run ? { run: run.id } : undefined));
  const isLost = (level !== undefined || Boolean(setup.isBuilt)) && !playthrough.game.isRanked(state);
  const isBeaten = !isPractice && (playthrough.game.isWon?.(state) ?? true);
  const canPublish = isBeaten && !level && !setup.preset && day === undefined && !published && !answers;
  const name = day !== undefined ? titleOfDaily(day, game.nameOfDaily?.(day)) : setup.name;
  const outcome = describeOutcome?.(state);

  const playNextLevel = (): void =>
    onReplace(
      newSession(view, setupOf(game, { ...setup, config: { ...setup.config, level: (level ?? 0) + 1 } })),
    );
  /** The main button, where that is not to play again. */
  function nextStep(): ReactElement | undefined {
    if (answers)
      return (
        <ChallengeButton isMain recording={recording} answers={answers}>
          Send it back
        </ChallengeButton>
      );
    if (canPublish && setup.isBuilt) return <PublishButton isMain setup={setup} recording={recording} />;
    if (day !== undefined) return <ShareDaily day={day} />;
    if (level === undefined || isLost) return undefined;
    const main = { 'data-first': true, className: 'button button-primary' };
    if (level === playthrough.game.campaign?.length)
      return (
        <Link {...main} href={`/build/${game.id}`}>
          <StepForward />
          Try a full run
        </Link>
      );
    return (
      <button {...main} onClick={playNextLevel}>
        <StepForward />
        Next level
      </button>
    );
  }
  const step = nextStep();

  return (
    <Dialog title="Results" wide>
      <div className="grid gap-x-8 gap-y-3 sm:grid-cols-2 short:gap-x-5">
        <div className="flex flex-col gap-3 short:gap-1">
          <div>
            <p className="text-sm text-dim">
              {name} · {describeEnding(state)}
            </p>
            {outcome && (
              <p className="font-display text-lg leading-tight font-bold short:text-base">{outcome}</p>
            )}
            <p className="font-display text-6xl font-extrabold text-accent compact:text-5xl short:text-3xl!">
              <output aria-label="Final score">{formatScore(score)}</output>
            </p>
            {isPractice ? (
              <p className="text-sm text-warning">Practice is not ranked, and earns nothing.</p>
            ) : (
              <Award setup={setup} score={score} isLost={isLost} here={here} />
            )}
            {!isLost && !isPractice && (
              <>
                <p className="min-h-5 text-sm text-dim">
                  {run && playthrough.game.isRanked(state) && (
                    <PersonalBest score={score} previous={run.previousBest} />
                  )}
                </p>
                <p className="min-h-5 text-sm text-dim">{run && <RunStanding id={run.id} setup={setup} />}</p>
              </>
            )}
            {day !== undefined && <DailyStanding />}
            {published && isBeaten && ghost && score > ghost.recording.score && (
              <p className="font-semibold text-warning">Author’s medal</p>
            )}
          </div>
          {ghost && <HeadToHead ghost={ghost} />}
          <div
            className={ghost ? 'hidden' : 'contents max-sm:[@media(max-height:800px)]:hidden short:hidden'}
          >
            <LineChart
              label="Score over time"
              values={[...scores, score]}
              from="0:00"
              to={formatTicks(ticks)}
              format={formatScore}
            />
          </div>
        </div>
        <Summary />
      </div>
      <div className="dialog-buttons mt-3 flex flex-wrap gap-1.5 *:grow *:px-2.5 max-sm:*:first:w-full cramped:*:gap-1 cramped:*:px-1.5 cramped:[&_svg]:hidden short:mt-1">
        {step}
        <button
          data-first={step ? undefined : true}
          className={step ? 'button' : 'button button-primary'}
          onClick={onRestart}
        >
          <RotateCcw />
          {level ? 'Retry' : 'Play again'} {hasRestartKey && <KeyHint action="resume" />}
        </button>
        {run && (
          <Link className="button" href={replayLink(run.id, here)}>
            <CirclePlay />
            Replay
          </Link>
        )}
        {published && <LikeButton code={published} />}
        {canPublish && !setup.isBuilt && <PublishButton setup={setup} recording={recording} />}
        {!answers && !isPractice && (
          <ChallengeButton recording={recording}>Challenge a friend</ChallengeButton>
        )}
        {!setup.ghost && <RaceBestButton session={session} onReplace={onReplace} />}
        {!level && !isPractice && (
          <button
            className="button"
            onClick={() => downloadSave(`${game.title} ${formatScore(score)}`, session.keeper.record())}
          >
            <Download />
            Download
          </button>
        )}
        <Link className="button" href={wayOut.href}>
          {level ? <MapIcon /> : <SlidersHorizontal />} {wayOut.label}
        </Link>
      </div>
    </Dialog>
  );
}
