import type { ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import type { SpriteProps } from '@/components/stage/contexts';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { useField } from '../hooks';

/** A ring that turns, by `speed` degrees a second. */
export function Ring({ speed, ...look }: SpriteProps & { speed: number }): ReactElement {
  const field = useField();
  const turning = useMotion((pose) => (pose.angle = speed * secondsOf(field)));
  return <Sprite ref={turning} {...look} />;
}
