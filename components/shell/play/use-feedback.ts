import { useEffect } from 'react';
import { isRefusal } from '@/game/engine/definition';
import { announce } from '@/lib/client/announce';
import { startMusic } from '@/lib/client/audio/music';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import type { Seat } from '@/lib/client/seat';
import { useView } from '../view';

/** Gives a seat's events their sound and their words for screen readers. */
export function useFeedback(seat: Seat | undefined): void {
  const { soundOf, describeEvent } = useView();
  useEffect(
    () =>
      seat?.listen((event) => {
        playSound(event.type, isRefusal(event) ? SOUNDS.refused : soundOf(event));
        announce(describeEvent(event, seat.state));
      }),
    [seat, soundOf, describeEvent],
  );
}

export function useMusic(isPlaying: boolean): void {
  const { tune } = useView();
  useEffect(() => (isPlaying ? startMusic(tune) : undefined), [isPlaying, tune]);
}
