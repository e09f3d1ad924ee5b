import { Swords, X } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { CopyLink } from '@/components/ui/CopyLink';
import type { ReplayMatch } from '@/lib/client/match/replay-match';
import type { RunSummary } from '@/lib/formats/api';
import { linkTo } from '@/lib/formats/config-link';
import { describeRace } from '@/lib/formats/runs';
import { setupOf } from '@/lib/formats/setup';
import { MatchHud } from '../play/MatchHud';
import { useFeedback, useMusic } from '../play/use-feedback';
import { useView } from '../view';
import { backOfReplay } from './links';
import { Transport } from './Transport';
import { usePlayback } from './use-playback';

interface Props {
  match: ReplayMatch;
  run: RunSummary & { player: string };
  /** Whether the server has it, so that its link works for others. */
  isPublic: boolean;
}

export function Viewer({ match, run, isPublic }: Props): ReactElement {
  const { game } = useView();
  const playback = usePlayback(match);
  useFeedback(match);
  useMusic(playback.isPlaying, match);
  const { score, player } = run;
  const setup = setupOf(game, run);
  const board = setup.day === undefined ? { ...setup, seed: undefined } : setup;
  const back = backOfReplay() ?? (isPublic && run.ranked ? linkTo('leaderboard', game, board) : '/profile');
  const close = (
    <Link aria-label="Close the replay" href={back} className="button px-0">
      <X />
    </Link>
  );
  const subtitle = run.race ? describeRace(run.race) : `${setup.name} · ${game.formatScore(score)}`;
  return (
    <main className="full-window grid grid-cols-1 grid-rows-[minmax(0,1fr)_auto]">
      <MatchHud match={match} driver={playback.driver} names={[player, run.race?.rival ?? '']} menu={close} />
      <Transport playback={playback} title={player} subtitle={subtitle}>
        {isPublic && (
          <CopyLink isSmall path={location.pathname}>
            Copy link
          </CopyLink>
        )}
        <Link href={linkTo('play', game, run)} className="button button-primary">
          <Swords />
          {run.race ? 'Race' : 'Beat it'}
        </Link>
      </Transport>
    </main>
  );
}
