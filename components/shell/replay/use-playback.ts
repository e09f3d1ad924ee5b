import { atom, type PrimitiveAtom } from 'jotai';
import { useMemo, useState } from 'react';
import type { Driver } from '@/components/stage/contexts';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { Clock } from '@/lib/client/clock';
import type { Reel } from '@/lib/client/reel';
import { store } from '@/lib/client/store';

const SPEEDS = [1, 2, 4, 8, 0.5];

export interface Playback {
  driver: Driver;
  /** The length and the position, in whole seconds. */
  seconds: number;
  secondAtom: PrimitiveAtom<number>;
  isPlaying: boolean;
  speed: number;
  toggle(): void;
  seek(second: number): void;
  changeSpeed(): void;
}

/** Plays one reel, or a race's two side by side, by one clock. */
export function usePlayback(firstReels: Reel[]): Playback {
  const [{ reels, clock, secondAtom }] = useState(() => ({
    reels: firstReels,
    clock: new Clock(),
    secondAtom: atom(0),
  }));
  const [isPlaying, setPlaying] = useState(true);
  const [speed, setSpeed] = useState(1);

  const [seeks, setSeeks] = useState(0);
  const seconds = Math.ceil(Math.max(...reels.map(({ ticks }) => ticks)) / TICKS_PER_SECOND);

  const driver = useMemo(
    (): Driver => ({
      running: isPlaying,
      picture: seeks,
      onFrame(elapsed) {
        const ticks = clock.ticksFor(elapsed, speed);
        for (const { seat } of reels) seat.play(ticks, clock.blend);
        if (ticks === 0) return;
        const tick = Math.max(...reels.map(({ seat }) => seat.playthrough.ticks));
        const hasEnded = reels.every(({ seat }) => seat.isDone);
        store.set(secondAtom, hasEnded ? seconds : Math.floor(tick / TICKS_PER_SECOND));
        if (hasEnded) setPlaying(false);
      },
    }),
    [reels, clock, secondAtom, seconds, isPlaying, speed, seeks],
  );

  const seek = (second: number): void => {
    for (const reel of reels) reel.seek(second * TICKS_PER_SECOND);
    store.set(secondAtom, second);
    setSeeks(seeks + 1);
  };
  const toggle = (): void => {
    if (!isPlaying && reels.every(({ seat }) => seat.isDone)) seek(0);
    if (isPlaying) clock.stop();
    else clock.start();
    setPlaying(!isPlaying);
  };
  const changeSpeed = (): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
  return { driver, seconds, secondAtom, isPlaying, speed, toggle, seek, changeSpeed };
}
