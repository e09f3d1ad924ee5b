import { useAtomValue } from 'jotai';
import { Gamepad2, Swords, X } from 'lucide-react';
import Link from 'next/link';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { FoundReplay } from '@/lib/client/find-replay';
import type { ReplayMatch } from '@/lib/client/match/replay-match';
import { Pictured, PICTURED_RIVALS } from '@/lib/client/rooms/pictured';
import { linkTo, withQuery } from '@/lib/formats/config-link';
import { describeRace, namesInRace } from '@/lib/formats/race-words';
import { setupOf } from '@/lib/formats/setup';
import { ChallengeButton } from '../challenge/ChallengeButton';
import { MatchHud } from '../play/MatchHud';
import { useFeedback, useMusic } from '../play/use-feedback';
import type { Racer } from '../race/racers';
import { Seats } from '../race/Seats';
import { Standings } from '../race/Standings';
import { useView } from '../view';
import { backOfReplay, ghostLink, takeOverLink } from './links';
import { bigMomentsOf } from './moments';
import { Transport } from './Transport';
import { type Playback, usePlayback } from './use-playback';

interface Props {
  match: ReplayMatch;
  run: FoundReplay;
}

/** What can be done with the moment that is showing. */
function MomentButtons({ run, playback }: { run: FoundReplay; playback: Playback }): ReactElement {
  const { game } = useView();
  const second = useAtomValue(playback.secondAtom);
  const isAtMoment = !playback.isPlaying && second > 0 && second < playback.seconds;
  return (
    <>
      {run.isPublic ? (
        <CopyLink isSmall path={withQuery(location.pathname, isAtMoment ? { t: String(second) } : {})}>
          {isAtMoment ? 'Copy this moment' : 'Copy link'}
        </CopyLink>
      ) : (
        !run.race && (
          <ChallengeButton recording={() => run.recording} replayFrom={isAtMoment ? second : 0}>
            Share
          </ChallengeButton>
        )
      )}
      {!run.race && (
        <Link
          href={takeOverLink(game, run.id, Math.min(second, playback.seconds - 1) * TICKS_PER_SECOND)}
          prefetch={false}
          className="button compact:px-2"
        >
          <Gamepad2 className="compact:hidden" />
          Take over
        </Link>
      )}
    </>
  );
}

function Ending({ match, run }: Props): ReactElement {
  const { game, describeEnding, describeOutcome } = useView();
  const { state, playthrough } = match.own;
  const seat = run.race?.seat;
  const score = seat === undefined ? run.score : (playthrough.game.table?.standings(state)[seat]?.score ?? 0);
  return (
    <div role="status" className="pointer-events-none absolute inset-0 z-30 grid place-items-center">
      <div className="card m-3 animate-(--rise) p-5 text-center">
        <p className="text-sm text-dim">{describeEnding(state)}</p>
        <p className="font-display text-lg font-bold">
          {run.race ? describeRace(game, run.config, run.race) : describeOutcome?.(state)}
        </p>
        <p className="font-display text-5xl font-extrabold text-accent">{game.formatScore(score)}</p>
      </div>
    </div>
  );
}

export function Viewer({ match, run }: Props): ReactElement {
  const { game, race } = useView();
  // A game with a race HUD of its own shows two fields side by side.
  const hasStandings = match.fields.length > (race ? 2 : 1);
  const [watched, setWatched] = useState(0);
  const watch = (index: number): void => (match.focusOn(index), setWatched(index));
  useEffect(() => void (hasStandings && match.focusOn(0)), [match, hasStandings]);
  const playback = usePlayback(match);
  const moments = useMemo(() => bigMomentsOf(match.wholes[0].scores), [match]);
  useFeedback(match);
  useMusic(playback.isPlaying, match);
  const { score, player } = run;
  const names = run.race ? namesInRace(game, run.config, run.race, player) : [player];
  const [pictured] = useState(() => new Pictured(PICTURED_RIVALS, 0));
  const racersNow = (): Racer[] =>
    match.fields.map(({ playthrough: { game: rules, state } }, index) => ({
      name: names[index] ?? '',
      score: rules.score(state),
      status: rules.isOver(state) ? 'done' : undefined,
    }));
  const picturedNow = (): readonly number[] => {
    pictured.update(
      racersNow().map((racer) => racer.score),
      watched,
    );
    return pictured.fields;
  };
  const setup = setupOf(game, run);
  const board = setup.day === undefined ? { ...setup, seed: undefined } : setup;
  const back =
    backOfReplay() ?? (run.isPublic && run.ranked ? linkTo('leaderboard', game, board) : '/profile');
  const close = (
    <Link aria-label="Close the replay" href={back} className="button px-0">
      <X />
    </Link>
  );
  const subtitle = run.race
    ? describeRace(game, run.config, run.race)
    : `${setup.name} · ${game.formatScore(score)}`;
  return (
    <main className="full-window grid grid-cols-1 grid-rows-[minmax(0,1fr)_auto]">
      {hasStandings ? (
        <div className="race-screen">
          <div key={watched} className="relative isolate min-h-0 min-w-0 overflow-clip">
            <MatchHud isFrontOnly match={match} names={names} driver={playback.driver} menu={close} />
          </div>
          <Standings match={match} racersNow={racersNow} picturedNow={picturedNow} onWatch={watch} />
        </div>
      ) : run.race?.seat === undefined ? (
        <MatchHud match={match} names={names} driver={playback.driver} menu={close} />
      ) : (
        <div className="grid grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
          <Seats racers={names.map((name) => ({ name }))} />
          <MatchHud match={match} driver={playback.driver} menu={close} />
        </div>
      )}
      {!playback.isPlaying && match.isOver && <Ending match={match} run={run} />}
      <Transport title={player} playback={playback} subtitle={subtitle} moments={moments}>
        <MomentButtons run={run} playback={playback} />
        <Link
          href={run.race ? linkTo('play', game, run) : ghostLink(game, run, run.id)}
          className="button button-primary compact:px-2"
        >
          <Swords />
          {run.race ? 'Play it' : 'Beat it'}
        </Link>
      </Transport>
    </main>
  );
}
