import type { PointerEvent, ReactElement } from 'react';
import type { Size } from '@/components/stage/sprite-art';
import { useField } from '../field';

/** Lies over a field, and tells its input where it is pointed at and pressed. */
export function PointerField({ bounds }: { bounds: Size }): ReactElement | null {
  const {
    controls: { input },
    isWatched,
  } = useField();
  const follow = ({ currentTarget, clientX, clientY, pointerType }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = ((clientX - left) / width) * bounds.width;
    const y = ((clientY - top) / height) * bounds.height;
    input.pointAt({ x, y, isFinger: pointerType !== 'mouse' });
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
    input.press('point', `pointer ${event.pointerId}`);
  };
  const release = (event: PointerEvent): void => input.release(`pointer ${event.pointerId}`);
  if (isWatched) return null;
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
