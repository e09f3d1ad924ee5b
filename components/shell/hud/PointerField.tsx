import type { PointerEvent, ReactElement } from 'react';
import type { Size } from '@/components/stage/sprite';
import type { Point } from '@/game/engine/math';
import { useSeat } from '../seat';

interface Props {
  field: Size;
  /** The place on it that counts as 0, 0. */
  origin?: Point;
}

/** Lies over a field, and tells the seat's input where it is pointed at and pressed. */
export function PointerField({ field, origin = { x: 0, y: 0 } }: Props): ReactElement | null {
  const { input, watched } = useSeat();
  const follow = ({ currentTarget, clientX, clientY, pointerType }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * field.width, ((clientY - top) / height) * field.height];
    input.pointAt({ x: x - origin.x, y: y - origin.y, isFinger: pointerType !== 'mouse' });
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
    input.press('point', `pointer ${event.pointerId}`);
  };
  const release = (event: PointerEvent): void => input.release(`pointer ${event.pointerId}`);
  if (watched) return null;
  return (
    <div
      data-action="point"
      className="absolute inset-0 cursor-crosshair touch-none"
      onPointerMove={follow}
      onPointerDown={press}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
