import { memo, type ReactElement } from 'react';
import { follow } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Shot as Flying } from '@/game/kuvid/state';
import { MARKS } from '../art/marks';
import { TINT } from '../art/palette';
import { useField } from '../hooks';
import { Projectile } from './Projectile';
import { useSizes } from './use-sizes';

export const Shot = memo(function Shot({ shot }: { shot: Flying }): ReactElement {
  const field = useField();
  const { element, atom } = shot;
  const sizeOf = useSizes();
  const size = sizeOf(0.23, 14);
  const flying = useMotion((pose) => follow(pose, field, shot));
  const trailing = useMotion((pose) => (pose.angle = (Math.atan2(shot.vx, -shot.vy) * 180) / Math.PI));
  const trail = sizeOf(0.44) * (atom?.speed ?? 1);
  return (
    <Sprite ref={flying}>
      <Sprite ref={trailing}>
        <Sprite art={MARKS.trail} size={trail} y={trail / 2} tint={TINT[element]} />
      </Sprite>
      <Projectile
        element={element}
        isAtom={atom !== null}
        shields={atom?.shields.length ?? 0}
        size={atom ? size : 1.4 * size}
      />
    </Sprite>
  );
});
