import { useEffect, useState } from 'react';
import type { RoomMatch } from '@/lib/client/rooms/room-match';
import { useRoom } from './use-room';

const PULSE_MS = 50;

/** Keeps the match going, and tells whether the player has a game that has not ended. */
export function usePulse(match: RoomMatch): boolean {
  const { connection } = useRoom();
  const [canPlay, setCanPlay] = useState(match.played.length > 0);
  useEffect(() => {
    const pulse = (): void => {
      match.pulse();
      setCanPlay(match.played.some(({ playthrough: { game, state } }) => !game.isOver(state)));
    };
    const timer = setInterval(pulse, PULSE_MS);
    // A hidden tab may run its timers only once a minute, but it still hears from the server.
    const stop = connection.onUpdate(() => document.hidden && pulse());
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [match, connection]);
  return canPlay;
}
