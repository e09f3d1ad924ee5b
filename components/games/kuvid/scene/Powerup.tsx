import { memo, type ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Drop } from '@/game/kuvid/state';
import { INK_TINT } from '../art/palette';
import { HALOS, LETTERS, POWERUP_BODIES } from '../art/pieces';
import { useField } from '../hooks';
import { useFalling } from './use-falling';
import { useSizes } from './use-sizes';

export const Powerup = memo(function Powerup({ drop }: { drop: Drop }): ReactElement {
  const field = useField();
  const { element, id } = drop;
  const size = useSizes()(0.42, 22);
  const falling = useFalling(drop);
  const swaying = useMotion((pose) => (pose.angle = 10 * Math.sin(secondsOf(field) * 3 + id)));
  return (
    <Sprite ref={falling} art={HALOS[element]} size={size}>
      <Sprite ref={swaying} art={POWERUP_BODIES[element]} size={size}>
        <Sprite art={LETTERS[element]} size={0.29 * size} tint={INK_TINT} />
      </Sprite>
    </Sprite>
  );
});
