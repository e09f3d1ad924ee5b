import { useSyncExternalStore } from 'react';
import { dayOf, localDayOf, startOfDay } from '@/lib/formats/daily';

const MINUTE_MS = 60_000;

/** By the second, and not by one long timer, which would be late after the device has slept. */
function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

const today = (): number => dayOf();
const minutesLeft = (): number => Math.ceil((startOfDay(dayOf() + 1) - Date.now()) / MINUTE_MS);

/** The UTC day, which moves on at midnight. */
export function useToday(): number {
  return useSyncExternalStore(watchClock, today, today);
}

const localToday = (): number => localDayOf();

/** The day by the player's own calendar. */
export function useLocalToday(): number {
  return useSyncExternalStore(watchClock, localToday, localToday);
}

/** Until the next daily challenge, as "7 h 12 min". */
export function useCountdown(): string {
  const minutes = useSyncExternalStore(watchClock, minutesLeft, minutesLeft);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
