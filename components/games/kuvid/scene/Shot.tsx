import { memo, type ReactElement, useRef } from 'react';
import { follow } from '@/components/stage/between-ticks';
import type { Pose } from '@/components/stage/pose';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Shot as Flying } from '@/game/kuvid/state';
import { MARKS } from '../../elements/marks';
import { TINT } from '../../elements/palette';
import { useField } from '../hooks';
import { Projectile } from './Projectile';
import { useShotSize, useSizes } from './use-sizes';

/** An atom's ball, as a share of the art's box. The rest is its halo. */
const BALL_FILL = 0.62;

/** Lays a trail along a shot's path, with its centre some way behind. */
function pointBack(pose: Pose, { vx, vy }: Flying, behind: number): void {
  const radians = Math.atan2(vx, -vy);
  pose.x = -Math.sin(radians) * behind;
  pose.y = Math.cos(radians) * behind;
  pose.angle = (radians * 180) / Math.PI;
}

export const Shot = memo(function Shot({ shot }: { shot: Flying }): ReactElement {
  const field = useField();
  const { element, atom } = shot;
  const size = useShotSize(BALL_FILL);
  const trail = useSizes()(0.36) * (atom?.speed ?? 1);
  const trailing = useRef<Pose>(null);
  const flying = useMotion((pose) => {
    follow(pose, field, shot);
    if (trailing.current) pointBack(trailing.current, shot, trail / 2);
  });
  return (
    <Sprite ref={flying}>
      <Sprite ref={trailing} art={MARKS.trail} size={trail} tint={TINT[element]} />
      <Projectile
        element={element}
        isAtom={atom !== null}
        shields={atom?.shields.length ?? 0}
        size={atom ? size : 1.6 * size}
      />
    </Sprite>
  );
});
