import { Swords, X } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { DriverContext } from '@/components/stage/contexts';
import { CopyLink } from '@/components/ui/CopyLink';
import type { Reel } from '@/lib/client/reel';
import type { RunSummary } from '@/lib/formats/api';
import { linkTo, rulesName } from '@/lib/formats/config-link';
import { describeRace } from '@/lib/formats/races';
import { useFeedback, useMusic } from '../play/use-feedback';
import { SeatContext } from '../seat';
import { useView } from '../view';
import { Transport } from './Transport';
import { usePlayback } from './use-playback';

interface Props {
  reel: Reel;
  /** A race's other field. */
  rivalReel?: Reel;
  run: RunSummary & { player: string };
  /** Whether the server has it, so that its link works for others. */
  isPublic: boolean;
}

export function Viewer({ reel, rivalReel, run, isPublic }: Props): ReactElement {
  const { game, Hud, race } = useView();
  const playback = usePlayback(rivalReel ? [reel, rivalReel] : [reel]);
  useFeedback(reel.seat);
  useMusic(playback.isPlaying);
  const { config, score, player } = run;
  const back = isPublic && run.ranked ? linkTo('leaderboard', game, { config }) : '/profile';
  const close = (
    <Link aria-label="Close the replay" href={back} className="button px-0">
      <X />
    </Link>
  );
  const subtitle = run.race
    ? describeRace(run.race)
    : `${rulesName(game, config)} · ${game.formatScore(score)}`;
  return (
    <main className="full-window grid grid-cols-1 grid-rows-[minmax(0,1fr)_auto]">
      <SeatContext value={reel.seat}>
        <DriverContext value={playback.driver}>
          {race && rivalReel && run.race ? (
            <race.Hud isSplit rival={rivalReel.seat} names={[player, run.race.rival]} menu={close} />
          ) : (
            <Hud menu={close} />
          )}
        </DriverContext>
      </SeatContext>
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
