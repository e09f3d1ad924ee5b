import type { ReactNode } from 'react';

/** A piece of art, drawn in a box from −50 to 50. What it paints in `currentColor` takes a tint. */
export interface SpriteArt {
  id: string;
  /** About how large it is drawn, in multiples of the stage's `artScale`. It sets the sharpness in WebGL. */
  size: number;
  art: ReactNode;
}

/** All of a game's art. */
export interface Sheet {
  id: string;
  /** Gradients that the sprites share. */
  paints: ReactNode;
  sprites: readonly SpriteArt[];
}

export const SPRITE_BOX = '-50 -50 100 100';
export const WHITE = 0xffffff;

export function cssColour(tint: number): string {
  return `#${tint.toString(16).padStart(6, '0')}`;
}

export interface Brush {
  /** CSS pixels to a field unit. */
  readonly scale: number;
  /** Centred on x, y, and turned clockwise by `angle` degrees. */
  draw(
    sprite: SpriteArt,
    x: number,
    y: number,
    size: number,
    angle?: number,
    alpha?: number,
    tint?: number,
  ): void;
}

/** Draws one layer afresh. `seconds` is the length of the frame. */
export type Paint = (brush: Brush, seconds: number) => void;

export interface Size {
  width: number;
  height: number;
}
