import { TICKS_PER_SECOND } from '../engine/definition';

export const FIELD = { width: 1200, height: 600 };
/** The squares of the mat. Obstacles snap to them, so any gap between two blocks is wide enough for a box. */
export const SQUARE = 15;

/** Boxes act on beats rather than ticks, which keeps a crowd cheap. The picture glides between beats. */
export const BEAT_TICKS = 6;
export const BEATS_PER_SECOND = TICKS_PER_SECOND / BEAT_TICKS;

export const SEATS = [0, 1, 2, 3] as const;
export type SeatIndex = (typeof SEATS)[number];
/** Also the config keys of the seats. */
export const COLOURS = ['red', 'yellow', 'purple', 'blue'] as const;
export const SEAT_NAMES = ['Red', 'Yellow', 'Purple', 'Blue'] as const;
