import { cssColour } from '@/components/stage/sprite-art';
import type { SeatIndex } from '@/game/boxes/measures';

export const SEAT_TINTS = [0xff6b61, 0xffd23f, 0xc792ff, 0x52b7ff] as const;
/** The sides of each seat's boxes. */
export const SEAT_SHADES = ['#b5312e', '#b98508', '#7a45c2', '#1c69b8'] as const;

export const seatColour = (seat: SeatIndex): string => cssColour(SEAT_TINTS[seat]);

export const OUTLINE = '#0b1716';
export const HEALTH = '#6cf05a';
export const MONEY_TINT = 0xb9f7a5;

export const OBSTACLE_TINTS = {
  block: { lasting: 0x45484f, destructible: 0xffffff },
  slow: { lasting: 0x80858c, destructible: 0xcdd1d6 },
};
