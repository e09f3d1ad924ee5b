import { memo, type ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { arrival } from '@/game/kuvid/forecast';
import { FIELD, SIZE } from '@/game/kuvid/measures';
import type { Drop } from '@/game/kuvid/state';
import { MARKS } from '../../elements/marks';
import { TINT } from '../../elements/palette';
import { BLOCKER_BODIES, LETTERS } from '../art/pieces';
import { useField } from '../hooks';
import { Ring } from './Ring';
import { useFalling } from './use-falling';
import { useDropSize, useSizes } from './use-sizes';

/** A blast zone shows from this many L above the ground. */
const WARNING_HEIGHT = 2.6;
/** From tip to tip, as a share of the art's box. */
const BLOCKER_FILL = 0.9;

interface Props {
  drop: Drop;
  /** Whether the loaded powerup can destroy it. */
  isTarget: boolean;
}

export const Blocker = memo(function Blocker({ drop, isTarget }: Props): ReactElement {
  const field = useField();
  const { element, id } = drop;
  const sizeOf = useSizes();
  const size = useDropSize(BLOCKER_FILL);
  const falling = useFalling(drop);
  const wobbling = useMotion((pose) => (pose.angle = 9 * Math.sin(secondsOf(field) * 4 + id)));
  return (
    <Sprite ref={falling}>
      <Ring
        art={isTarget ? MARKS.match : MARKS.field}
        size={sizeOf(2 * SIZE.blockerField)}
        tint={TINT[element]}
        alpha={isTarget ? 0.9 : 0.6}
        speed={-14}
      />
      <Sprite art={MARKS.fire} size={1.7 * size} alpha={0.8} />
      <Sprite ref={wobbling} art={BLOCKER_BODIES[element]} size={size}>
        <Sprite art={LETTERS[element]} size={0.38 * size} tint={TINT[element]} />
      </Sprite>
    </Sprite>
  );
});

/** Where a blocker will go off. */
export const BlastZone = memo(function BlastZone({ drop }: { drop: Drop }): ReactElement {
  const field = useField();
  const { unit } = field.state;
  const ground = FIELD.height - (SIZE.drop * unit) / 2;
  const warning = useMotion((pose) => {
    const nearness = 1 - (ground - drop.y) / (WARNING_HEIGHT * unit);
    pose.alpha = drop.gone ? 0 : Math.max(0, Math.min(1, nearness * 1.6));
    if (pose.alpha > 0) pose.x = arrival(field.state, drop, ground).x;
  });
  return <Sprite ref={warning} art={MARKS.blastZone} size={2 * SIZE.blast * unit} y={ground} />;
});
