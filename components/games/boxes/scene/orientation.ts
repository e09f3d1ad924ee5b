import { useSyncExternalStore } from 'react';
import type { Size } from '@/components/stage/sprite-art';
import { FIELD } from '@/game/boxes/measures';
import type { Point } from '@/game/engine/math';

/** How the field lies on the screen. */
export interface Orientation {
  bounds: Size;
  /** A place on the screen as one in the field, and the same for a direction. */
  turnBack(point: Point): Point;
  turnWayBack(way: Point): Point;
  /** From the field to the screen. */
  turn(point: Point): Point;
  /** The same, for SVG. */
  transform?: string;
}

const same = (point: Point): Point => point;
export const LEVEL: Orientation = { bounds: FIELD, turn: same, turnBack: same, turnWayBack: same };

/** An upright screen gives it a quarter turn to the left, so that Red starts at the bottom, under the thumb. */
const UPRIGHT: Orientation = {
  bounds: { width: FIELD.height, height: FIELD.width },
  turn: ({ x, y }) => ({ x: y, y: FIELD.width - x }),
  turnBack: ({ x, y }) => ({ x: FIELD.width - y, y: x }),
  turnWayBack: ({ x, y }) => ({ x: 0 - y, y: x }),
  transform: `matrix(0 -1 1 0 0 ${FIELD.width})`,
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
