import { type RefObject, useCallback, useLayoutEffect, useRef } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import { BackEndContext, type FrameListener } from './contexts';
import type { Pose } from './pose';

/** Hundreds of callbacks run on each frame, and `useEffectEvent` would put two more calls around each. */
function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

function useListener(listener: FrameListener): void {
  const { frameListeners } = useProvided(BackEndContext);
  useLayoutEffect(() => {
    frameListeners.add(listener);
    return () => void frameListeners.delete(listener);
  }, [frameListeners, listener]);
}

/**
 * Calls back before each picture is drawn, after the frame's ticks. In WebGL that is within react-three-fiber's
 * `useFrame`, which a scene cannot import, since it must also run in SVG with no three.js.
 */
export function useFrame(onFrame: FrameListener): void {
  const latest = useLatest(onFrame);
  useListener(useCallback((seconds) => latest.current(seconds), [latest]));
}

/** A ref for a sprite, whose pose `move` sets on each frame. */
export function useMotion(move: (pose: Pose) => void): RefObject<Pose | null> {
  const pose = useRef<Pose>(null);
  const latest = useLatest(move);
  useListener(useCallback(() => pose.current && latest.current(pose.current), [latest]));
  return pose;
}
