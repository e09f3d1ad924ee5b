import { memo, type ReactElement, type ReactNode } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { spins } from '@/game/kuvid/config';
import type { Drop } from '@/game/kuvid/state';
import { MARKS } from '../../elements/marks';
import { INK_TINT, TINT } from '../../elements/palette';
import { HALOS, LETTERS, moleculeOf } from '../art/pieces';
import { useField } from '../hooks';
import { Ring } from './Ring';
import { useFalling } from './use-falling';
import { useDropSize } from './use-sizes';

/** As multiples of the hit box. The ring clears its corners. */
const HALO_SIZE = 1.5;
const RING_SIZE = 1.65;

function Spinning({ phase, children }: { phase: number; children: ReactNode }): ReactElement {
  const field = useField();
  const spinning = useMotion((pose) => (pose.angle = secondsOf(field) * 200 + phase));
  return <Sprite ref={spinning}>{children}</Sprite>;
}

/** Apart from `Molecule`, so that it does not render again when the ring comes or goes. */
const Body = memo(function Body({ drop: { element, id } }: { drop: Drop }): ReactElement {
  const { config } = useField().state;
  const { body, hub, fill } = moleculeOf(config, element);
  const size = useDropSize(fill);
  const balls = (
    <Sprite art={body} size={size}>
      <Sprite
        art={LETTERS[element]}
        size={0.25 * size}
        tint={INK_TINT}
        x={(hub[0] * size) / 100}
        y={(hub[1] * size) / 100}
      />
    </Sprite>
  );
  return spins(config, element) ? <Spinning phase={id * 70}>{balls}</Spinning> : balls;
});

interface Props {
  drop: Drop;
  /** Whether the loaded atom can collect it. */
  isMatch: boolean;
}

export const Molecule = memo(function Molecule({ drop, isMatch }: Props): ReactElement {
  const { element } = drop;
  const { config } = useField().state;
  // A row of balls is too thin to see well without its halo.
  const isLinear = (element === 'alpha' || element === 'beta') && config[`${element}Structure`] === 'linear';
  const box = useDropSize(1);
  const falling = useFalling(drop);
  return (
    <Sprite ref={falling}>
      {/* Hidden, not removed: each shot changes the load, and mounting sprites is what costs. */}
      <Sprite art={HALOS[element]} size={HALO_SIZE * box} alpha={isMatch || isLinear ? 1 : 0} />
      <Ring
        art={MARKS.match}
        size={RING_SIZE * box}
        tint={TINT[element]}
        alpha={isMatch ? 0.85 : 0}
        speed={50}
      />
      <Body drop={drop} />
    </Sprite>
  );
});
