import type { ReactElement } from 'react';
import type { Playthrough } from '@/game/engine/playthrough';
import type { Ghost } from '@/lib/client/match/ghost';
import { formatGap } from '@/lib/formats/score';
import { useField, useLive } from '../field';
import { FieldPicture } from '../play/FieldPicture';

import { GhostContext } from './context';

/** The inset is drawn once in this many ticks, so that it costs the game little. */
const PICTURE_TICKS = 20;

const selectPicture = (_: unknown, { ticks }: Playthrough): { picture: number } => ({
  picture: Math.floor(ticks / PICTURE_TICKS),
});

/** In a corner of the field: the ghost's own field, and the player's lead over it at this moment. */
export function GhostInset({ ghost }: { ghost: Ghost }): ReactElement {
  const own = useField();
  const { picture } = useLive(selectPicture);
  const { game } = own.playthrough;
  const [score, ghostScore] = [game.score(own.state), game.score(ghost.field.state)];
  const lead = score - ghostScore;
  const gap = formatGap(game, score, ghostScore);
  return (
    <div
      role="img"
      aria-label={
        lead === 0 ? `Level with ${ghost.name}` : `${gap} ${lead > 0 ? 'ahead of' : 'behind'} ${ghost.name}`
      }
      className="pointer-events-none absolute top-1 right-1 w-[clamp(4.5rem,17cqw,10rem)] overflow-clip rounded-lg border border-line bg-night/80 text-center text-[11px] leading-tight text-ink opacity-85 will-change-transform"
    >
      <div inert className="relative aspect-4/3 overflow-clip">
        <GhostContext value={undefined}>
          <FieldPicture field={ghost.field} picture={picture} />
        </GhostContext>
      </div>
      <bdi className="block truncate px-1">{ghost.name}</bdi>
      <span
        className={`block font-display text-sm font-bold ${lead < 0 ? 'text-warning' : 'text-accent'}`}
      >{`${lead < 0 ? '−' : '+'}${gap}`}</span>
    </div>
  );
}
