import { TICKS_PER_SECOND } from '@/game/engine/definition';

/** 75 gives "1:15". */
export function formatSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function formatTicks(ticks: number): string {
  return formatSeconds(ticks / TICKS_PER_SECOND);
}

/** A formatter is slow to make, and a list may hold hundreds of dates. */
function dateFormat(options: Intl.DateTimeFormatOptions): (time: number) => string {
  let formatter: Intl.DateTimeFormat | undefined;
  return (time) => (formatter ??= new Intl.DateTimeFormat(undefined, options)).format(time);
}

export const formatMoment = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
export const formatDay = dateFormat({ dateStyle: 'medium' });
export const formatUtcDay = dateFormat({ dateStyle: 'medium', timeZone: 'UTC' });
