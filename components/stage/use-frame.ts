import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import { BackEndContext, type FrameListener } from './contexts';
import type { Pose } from './pose';

/**
 * Calls back before each picture is drawn, after the frame's ticks. In WebGL that is within react-three-fiber's
 * `useFrame`, which a scene cannot import, since it must also run in SVG with no three.js.
 */
export function useFrame(onFrame: FrameListener): void {
  const { frameListeners } = useProvided(BackEndContext);
  const frame = useEffectEvent(onFrame);
  useLayoutEffect(() => {
    const listener: FrameListener = (seconds) => frame(seconds);
    frameListeners.add(listener);
    return () => void frameListeners.delete(listener);
  }, [frameListeners]);
}

/** A ref for a sprite, whose pose `move` sets on each frame. */
export function useMotion(move: (pose: Pose) => void): RefObject<Pose | null> {
  const pose = useRef<Pose>(null);
  useFrame(() => pose.current && move(pose.current));
  return pose;
}
