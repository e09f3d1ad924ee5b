import type { RefObject } from 'react';
import { follow } from '@/components/stage/between-ticks';
import type { Pose } from '@/components/stage/pose';
import { useMotion } from '@/components/stage/use-frame';
import { clamp } from '@/game/engine/math';
import { SIZE } from '@/game/kuvid/measures';
import type { Drop } from '@/game/kuvid/state';
import { useField } from '../hooks';

/** Keeps a sprite on a drop, which fades in over its first third of an L. */
export function useFalling(drop: Drop): RefObject<Pose | null> {
  const field = useField();
  return useMotion((pose) => {
    follow(pose, field, drop);
    pose.alpha *= clamp((drop.y / field.state.unit - SIZE.drop / 2) * 3, 0.1, 1);
  });
}
