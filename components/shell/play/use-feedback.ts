import { useEffect } from 'react';
import { isRefusal } from '@/game/engine/definition';
import { announce } from '@/lib/client/announce';
import { startMusic } from '@/lib/client/audio/music';
import { playSound, SOUNDS } from '@/lib/client/audio/synth';
import type { Match } from '@/lib/client/match/match';
import { useView } from '../view';

/** Gives events their sound and their words for screen readers: those of each person's field, and of the one in front. */
export function useFeedback(match: Match): void {
  const { soundOf, describeEvent } = useView();
  const { own } = match;
  useEffect(() => {
    const stops = [...new Set([own, ...match.played])].map((field) =>
      field.listen((event) => {
        playSound(event.type, isRefusal(event) ? SOUNDS.refused : soundOf(event));
        announce(describeEvent(event, field.state));
      }),
    );
    return () => stops.forEach((stop) => stop());
  }, [match, own, soundOf, describeEvent]);
}

export function useMusic(isPlaying: boolean, match?: Match): void {
  const { tune, tuneOf } = useView();
  useEffect(() => {
    if (isPlaying) return startMusic(() => (match && tuneOf ? tuneOf(match.own.state) : tune));
  }, [isPlaying, tune, tuneOf, match]);
}
