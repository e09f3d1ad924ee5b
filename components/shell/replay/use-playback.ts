import { atom, type PrimitiveAtom } from 'jotai';
import { useMemo, useState } from 'react';
import type { Driver } from '@/components/stage/contexts';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { ReplayMatch } from '@/lib/client/match/replay-match';
import { store } from '@/lib/client/store';
import { formatTicks } from '@/lib/formats/time';

const SPEEDS = [1, 2, 4, 8, 0.5];

export interface Playback {
  driver: Driver;
  /** The length and the position, in whole seconds. */
  seconds: number;
  secondAtom: PrimitiveAtom<number>;
  /** As a clock shows a position. The last part of a second is not counted, as in the results. */
  timeAt(second: number): string;
  isPlaying: boolean;
  speed: number;
  toggle(): void;
  seek(second: number): void;
  changeSpeed(): void;
}

export function usePlayback(match: ReplayMatch): Playback {
  const [secondAtom] = useState(() => atom(Math.floor(match.own.playthrough.ticks / TICKS_PER_SECOND)));
  const [isPlaying, setPlaying] = useState(true);
  const [speed, setSpeed] = useState(1);
  const [seeks, setSeeks] = useState(0);
  const seconds = Math.ceil(match.ticks / TICKS_PER_SECOND);

  const driver = useMemo(
    (): Driver => ({
      running: isPlaying,
      picture: seeks,
      onFrame(elapsed) {
        match.frame(elapsed, speed);
        const tick = Math.max(...match.playthroughs.map(({ ticks }) => ticks));
        store.set(secondAtom, match.isOver ? seconds : Math.floor(tick / TICKS_PER_SECOND));
        if (match.isOver) setPlaying(false);
      },
    }),
    [match, secondAtom, seconds, isPlaying, speed, seeks],
  );

  const seek = (second: number): void => {
    match.seek(second * TICKS_PER_SECOND);
    store.set(secondAtom, second);
    setSeeks(seeks + 1);
  };
  const toggle = (): void => {
    if (!isPlaying && match.isOver) seek(0);
    if (isPlaying) match.clock.stop();
    else match.clock.start();
    setPlaying(!isPlaying);
  };
  const changeSpeed = (): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
  const timeAt = (second: number): string => formatTicks(Math.min(second * TICKS_PER_SECOND, match.ticks));
  return { driver, seconds, secondAtom, timeAt, isPlaying, speed, toggle, seek, changeSpeed };
}
