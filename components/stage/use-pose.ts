import { useImperativeHandle, useLayoutEffect } from 'react';
import type { SpriteProps } from './contexts';
import type { Pose } from './pose';

/** Gives a sprite's pose to its ref, and sets on it what the props give. The rest is left to `useFrame`. */
export function usePose(pose: Pose, { ref, x, y, angle, scale, alpha }: SpriteProps): void {
  useImperativeHandle(ref, () => pose, [pose]);
  useLayoutEffect(() => {
    Object.assign(pose, {
      x: x ?? pose.x,
      y: y ?? pose.y,
      angle: angle ?? pose.angle,
      scale: scale ?? pose.scale,
      alpha: alpha ?? pose.alpha,
    });
  }, [pose, x, y, angle, scale, alpha]);
}
