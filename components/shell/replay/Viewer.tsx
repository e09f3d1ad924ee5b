import { Swords, X } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { DriverContext } from '@/components/stage/contexts';
import { CopyLink } from '@/components/ui/CopyLink';
import type { Recording } from '@/game/engine/recording';
import type { Reel } from '@/lib/client/reel';
import { linkTo, rulesName } from '@/lib/formats/config-link';
import { useFeedback, useMusic } from '../play/use-feedback';
import { SeatContext } from '../seat';
import { useView } from '../view';
import { Transport } from './Transport';
import { usePlayback } from './use-playback';

interface Props {
  reel: Reel;
  recording: Recording;
  player: string;
  /** Whether the server has it, so that its link works for others. */
  isPublic: boolean;
}

export function Viewer({ reel, recording, player, isPublic }: Props): ReactElement {
  const { game, Hud } = useView();
  const playback = usePlayback([reel]);
  useFeedback(reel.seat);
  useMusic(playback.isPlaying);
  const { config, score } = recording;
  const close = (
    <Link
      aria-label="Close the replay"
      href={isPublic ? linkTo('leaderboard', game, { config }) : '/profile'}
      className="button px-0"
    >
      <X />
    </Link>
  );
  return (
    <main className="full-window grid grid-cols-1 grid-rows-[minmax(0,1fr)_auto]">
      <SeatContext value={reel.seat}>
        <DriverContext value={playback.driver}>
          <Hud menu={close} />
        </DriverContext>
      </SeatContext>
      <Transport
        playback={playback}
        title={player}
        subtitle={`${rulesName(game, config)} · ${game.formatScore(score)}`}
      >
        {isPublic && (
          <CopyLink isSmall path={location.pathname}>
            Copy link
          </CopyLink>
        )}
        <Link href={linkTo('play', game, recording)} className="button button-primary">
          <Swords />
          Beat it
        </Link>
      </Transport>
    </main>
  );
}
