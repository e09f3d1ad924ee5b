import { memo, type ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Drop } from '@/game/kuvid/state';
import { INK_TINT } from '../../elements/palette';
import { HALOS, LETTERS, POWERUP_BODIES } from '../art/pieces';
import { useField } from '../hooks';
import { useFalling } from './use-falling';
import { useDropSize } from './use-sizes';

/** The crystal's height, as a share of the art's box. */
const CRYSTAL_FILL = 0.86;

export const Powerup = memo(function Powerup({ drop }: { drop: Drop }): ReactElement {
  const field = useField();
  const { element, id } = drop;
  const size = useDropSize(CRYSTAL_FILL);
  const falling = useFalling(drop);
  const swaying = useMotion((pose) => (pose.angle = 10 * Math.sin(secondsOf(field) * 3 + id)));
  return (
    <Sprite ref={falling} art={HALOS[element]} size={1.3 * size}>
      <Sprite ref={swaying} art={POWERUP_BODIES[element]} size={size}>
        <Sprite art={LETTERS[element]} size={0.36 * size} tint={INK_TINT} />
      </Sprite>
    </Sprite>
  );
});
