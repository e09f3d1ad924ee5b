import { createContext, type RefObject, use } from 'react';
import { follow } from '@/components/stage/between-ticks';
import type { Pose } from '@/components/stage/pose';
import { useMotion } from '@/components/stage/use-frame';
import { clamp } from '@/game/engine/math';
import type { Drop } from '@/game/outbreak/state';
import { useField } from '../hooks';

/** Holds the picture of the sky still for a moment after a catch. The rules run on. */
export class HitStop {
  private from = 0;
  private until = 0;

  hold(tick: number, ticks: number): void {
    this.from = tick;
    this.until = tick + ticks;
  }

  isOn(tick: number): boolean {
    return tick >= this.from && tick < this.until;
  }
}

export const HitStopContext = createContext(new HitStop());

/** Keeps a sprite on a drop, which comes out of the fog if there is any. */
export function useFalling(drop: Drop): RefObject<Pose | null> {
  const field = useField();
  const hitStop = use(HitStopContext);
  return useMotion((pose) => {
    const { tick, tuning } = field.state;
    const isPlaced = pose.x !== 0;
    if (isPlaced && !drop.gone && hitStop.isOn(tick)) return;
    follow(pose, field, drop);
    if (tuning.fogDepth > 0) pose.alpha *= clamp((drop.y - tuning.fogDepth + 20) / 40, 0, 1);
  });
}
