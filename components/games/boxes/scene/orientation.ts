import { useSyncExternalStore } from 'react';
import type { Size } from '@/components/stage/sprite-art';
import { FIELD } from '@/game/boxes/measures';
import type { Point } from '@/game/engine/math';

/** How the field lies on the screen. */
export interface Orientation {
  bounds: Size;
  /** From the field to the screen, and back: it is its own inverse. */
  turn(point: Point): Point;
  /** The same, for SVG. */
  transform?: string;
}

export const LEVEL: Orientation = { bounds: FIELD, turn: (point) => point };

/** An upright screen swaps the axes, so that the long side runs down it. */
const UPRIGHT: Orientation = {
  bounds: { width: FIELD.height, height: FIELD.width },
  turn: ({ x, y }) => ({ x: y, y: x }),
  transform: 'matrix(0 1 1 0 0 0)',
};

let portrait: MediaQueryList | undefined;
const query = (): MediaQueryList => (portrait ??= matchMedia('(orientation: portrait)'));

export function currentOrientation(): Orientation {
  return query().matches ? UPRIGHT : LEVEL;
}

function subscribe(onChange: () => void): () => void {
  query().addEventListener('change', onChange);
  return () => query().removeEventListener('change', onChange);
}

export function useOrientation(): Orientation {
  return useSyncExternalStore(subscribe, currentOrientation);
}
