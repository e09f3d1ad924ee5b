import { useEffect, useEffectEvent } from 'react';
import { distance, type Point } from '@/game/engine/math';
import { keyOf } from '@/lib/client/input/keyboard';
import { usePlayKeys } from '../use-actions';

/** Presses with less time than this between them are one burst. */
const BURST_MS = 900;
/** Results that opened less than this long ago have not been seen yet. */
const REACTION_MS = 500;
/** CSS pixels that a thumb strays from a button that it keeps pressing. */
const STRAY = 60;

/**
 * Keeps presses that were meant for play from answering the results. Space and the game's keys press no button until Tab has
 * been used, and nor does a burst of taps that began before the results, while it keeps to its place.
 */
export function useResultsGuard(showsResults: boolean): void {
  const playKeys = usePlayKeys();
  // Not while another dialog lies over them, whose keys are its own.
  const isShown = useEffectEvent(
    () => showsResults && document.querySelectorAll('[role=dialog]').length <= 1,
  );
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let hasTabbed = false;
    let burst: { place: Point; lastAt: number; metResultsAt?: number } | undefined;
    let isStray = false;

    const onKey = (event: KeyboardEvent): void => {
      hasTabbed = isShown() && (hasTabbed || event.key === 'Tab');
      if (
        isShown() &&
        !hasTabbed &&
        (playKeys.has(keyOf(event)) || event.code === 'Space') &&
        !event.ctrlKey &&
        !event.metaKey &&
        !event.altKey
      )
        event.preventDefault();
    };
    const onPress = ({ clientX: x, clientY: y, timeStamp: now }: PointerEvent): void => {
      if (!isShown()) burst = { place: { x, y }, lastAt: now };
      else if (burst && now - burst.lastAt < BURST_MS) {
        burst.metResultsAt ??= now;
        const isFirstSight = now - burst.metResultsAt < REACTION_MS;
        burst =
          isFirstSight || distance(burst.place, { x, y }) < STRAY ? { ...burst, lastAt: now } : undefined;
      } else burst = undefined;
      isStray = burst !== undefined;
    };
    const onClick = (event: MouseEvent): void => {
      // A click that no pointer made has no `detail`.
      if (!isShown() || !isStray || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    };

    for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, onKey, options);
    window.addEventListener('pointerdown', onPress, options);
    window.addEventListener('click', onClick, options);
    return () => listening.abort();
  }, [playKeys]);
}
