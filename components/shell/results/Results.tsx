import { CalendarDays, ChartLine, LogOut, RotateCcw, StepForward } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { toRecording } from '@/game/engine/playthrough';
import type { Ghost } from '@/lib/client/match/ghost';
import { codeInReplayId } from '@/lib/formats/challenges';
import { type Terms, withQuery } from '@/lib/formats/config-link';
import { dailyTerms, titleOfDaily } from '@/lib/formats/daily';
import { setupOf } from '@/lib/formats/setup';
import { ChallengeButton } from '../challenge/ChallengeButton';
import { LikeButton } from '../gallery/LikeButton';
import { PublishButton } from '../gallery/PublishButton';
import { RaceBestButton } from '../ghost/GhostButton';
import { HeadToHead } from '../ghost/HeadToHead';
import { KeyHint } from '../KeyHint';
import { newSession, queryOf, type Session } from '../play/session';
import { useKeptRun } from '../play/use-kept-run';
import { wayOutOf } from '../play/way-out';
import { useHasRestartKey } from '../use-actions';
import { useToday } from '../use-today';
import { useView } from '../view';
import { Awards } from './Awards';
import { Details } from './Details';
import { FinalScore } from './FinalScore';
import { NextRival } from './NextRival';
import { RunStanding } from './RunStanding';
import { DailyStanding, ShareDaily } from './ShareDaily';

interface Props {
  session: Session;
  ghost?: Ghost;
  onRestart(): void;
  onReplace(session: Session): void;
}

const MAIN = { 'data-first': true, className: 'button button-primary' };

/** A moment, and then one next step, with three more beside it. The rest is one press away. */
export function Results({ session, ghost, onRestart, onReplace }: Props): ReactElement {
  const view = useView();
  const { game, describeEnding, describeOutcome, describeUnranked } = view;
  const { setup } = session;
  const { level, day, isPractice, isBuilt } = setup;
  const { playthrough } = session.match.own;
  const { state, game: rules } = playthrough;
  const run = useKeptRun(session);
  const [hasRestartKey, today] = [useHasRestartKey(), useToday()];
  const [showsDetails, setShowsDetails] = useState(false);

  const score = rules.score(state);
  const [answers, published] = [
    codeInReplayId('challenge', setup.ghost),
    codeInReplayId('level', setup.ghost),
  ];
  const isRanked = !isPractice && rules.isRanked(state);
  const isBeaten = !isPractice && (rules.isWon?.(state) ?? true);
  const canPublish = isBeaten && !level && !setup.preset && day === undefined && !published && !answers;
  const here = withQuery(`/play/${game.id}`, queryOf(game, setup, run ? { run: run.id } : undefined));
  const name = day !== undefined ? titleOfDaily(day, game.nameOfDaily?.(day)) : setup.name;
  const [ending, outcome] = [describeEnding(state), describeOutcome?.(state)];
  const wayOut = wayOutOf(game, setup);
  const recording = (): object => toRecording(playthrough);
  const start = (terms: Terms) => (): void => onReplace(newSession(view, setupOf(game, terms)));

  /** The main button, where that is not to play again. */
  function nextStep(): ReactElement | undefined {
    if (answers)
      return (
        <ChallengeButton isMain recording={recording} answers={answers}>
          Send it back
        </ChallengeButton>
      );
    if (canPublish && isBuilt) return <PublishButton isMain setup={setup} recording={recording} />;
    if (day !== undefined && day >= today) return <ShareDaily day={day} />;
    if (day !== undefined)
      return (
        <button {...MAIN} onClick={start(dailyTerms(game))}>
          <CalendarDays /> Play today’s daily
        </button>
      );
    const after = rules.isWon?.(state) && !rules.newest ? view.stepAfter?.(setup.config) : undefined;
    if (after)
      return (
        <button {...MAIN} onClick={start({ rulesVersion: setup.rulesVersion, config: after.config })}>
          <StepForward /> {after.label}
        </button>
      );
    if (level === undefined || !isRanked) return undefined;
    if (level === rules.campaign?.length)
      return (
        <Link {...MAIN} href={`/build/${game.id}`}>
          <StepForward /> Try a full run
        </Link>
      );
    return (
      <button {...MAIN} onClick={start({ ...setup, config: { ...setup.config, level: level + 1 } })}>
        <StepForward /> Next level
      </button>
    );
  }
  const step = nextStep();
  const challenge = !answers && !isPractice && (
    <ChallengeButton recording={recording}>Challenge a friend</ChallengeButton>
  );

  const isChallengeBeside = !step && !published && isRanked;

  return (
    <Dialog title="Results" hidesTitle wide={showsDetails}>
      <div className="grid grid-cols-1 gap-2 text-center short:gap-0.5">
        <div>
          <p className="text-sm text-dim wrap-anywhere">
            {outcome && ending !== name ? `${name} · ${ending}` : name}
          </p>
          <p className="font-display text-2xl leading-tight font-bold text-balance short:text-lg">
            {outcome ?? ending}
          </p>
          <FinalScore score={score} />
        </div>
        {ghost && <HeadToHead ghost={ghost} />}
        {!isPractice && (
          <Awards
            setup={setup}
            score={score}
            isRanked={isRanked}
            hasBeatenAuthor={Boolean(published && isBeaten && ghost && score > ghost.recording.score)}
            run={run}
            here={here}
          />
        )}
        <div aria-live="polite" className="min-h-5 text-sm text-dim">
          {isPractice
            ? 'Practice is not ranked, and earns nothing.'
            : isRanked
              ? run && <RunStanding id={run.id} setup={setup} score={score} />
              : describeUnranked?.(state)}
          {day !== undefined && <DailyStanding day={day} runId={run?.id} />}
        </div>
        {isRanked && run && !answers && (
          <NextRival runId={run.id} setup={setup} score={score} onReplace={onReplace} />
        )}
        {showsDetails && (
          <Details session={session} ghost={ghost} runId={run?.id} here={here}>
            {!isChallengeBeside && challenge}
            {canPublish && !isBuilt && <PublishButton setup={setup} recording={recording} />}
            {!setup.ghost && <RaceBestButton session={session} onReplace={onReplace} />}
          </Details>
        )}
      </div>
      <div className="dialog-buttons result-buttons">
        {step}
        <button
          data-first={step ? undefined : true}
          className={step ? 'button' : MAIN.className}
          onClick={onRestart}
        >
          <RotateCcw /> {level || isBuilt ? 'Retry' : 'Play again'}{' '}
          {hasRestartKey && <KeyHint action="resume" />}
        </button>

        {isChallengeBeside && challenge}
        {published && <LikeButton code={published} />}
        <Link className="button" href={wayOut.href}>
          <LogOut /> {wayOut.label}
        </Link>
        <button
          className="button"
          aria-expanded={showsDetails}
          onClick={({ detail }) => detail < 2 && setShowsDetails(!showsDetails)}
        >
          <ChartLine /> Details
        </button>
      </div>
    </Dialog>
  );
}
