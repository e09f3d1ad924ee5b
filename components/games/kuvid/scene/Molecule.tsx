import { memo, type ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { spins } from '@/game/kuvid/config';
import type { Drop } from '@/game/kuvid/state';
import { MARKS } from '../art/marks';
import { INK_TINT, TINT } from '../art/palette';
import { HALOS, LETTERS, moleculeOf } from '../art/pieces';
import { useField } from '../hooks';
import { Ring } from './Ring';
import { useFalling } from './use-falling';
import { useSizes } from './use-sizes';

interface Props {
  drop: Drop;
  /** Whether the loaded atom can collect it. */
  isMatch: boolean;
}

export const Molecule = memo(function Molecule({ drop, isMatch }: Props): ReactElement {
  const field = useField();
  const { element, id } = drop;
  const { config } = field.state;
  const { body, hub } = moleculeOf(config, element);
  // With its halo. The molecule itself is about three quarters of this, so never under 16 pixels.
  const size = useSizes()(0.5, 27);
  const falling = useFalling(drop);
  const spinning = useMotion(
    (pose) => (pose.angle = spins(config, element) ? secondsOf(field) * 200 + id * 70 : 0),
  );
  return (
    <Sprite ref={falling}>
      {isMatch && <Ring art={MARKS.match} size={1.12 * size} tint={TINT[element]} alpha={0.85} speed={50} />}
      <Sprite ref={spinning} alpha={isMatch ? 1 : 0.8}>
        <Sprite art={HALOS[element]} size={size} />
        <Sprite art={body} size={size} />
        <Sprite
          art={LETTERS[element]}
          size={0.21 * size}
          tint={INK_TINT}
          x={(hub[0] * size) / 100}
          y={(hub[1] * size) / 100}
        />
      </Sprite>
    </Sprite>
  );
});
