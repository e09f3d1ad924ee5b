import { type PointerEvent, type ReactElement, useRef } from 'react';
import { useField } from '../field';

/** CSS pixels. */
const THROW = 40;
const DEAD_ZONE = 8;

/** A stick on screen, which leans the input's left stick. */
export function TouchStick({ className }: { className: string }): ReactElement | null {
  const {
    controls: { input },
    isWatched,
  } = useField();
  const knob = useRef<HTMLDivElement>(null);
  const finger = useRef<number>(undefined);

  const lean = (dx: number, dy: number): void => {
    const length = Math.hypot(dx, dy);
    const share = 1 / Math.max(length, THROW);
    knob.current?.style.setProperty('translate', `${dx * share * THROW}px ${dy * share * THROW}px`);
    Object.assign(input, {
      sticks: { left: length > DEAD_ZONE ? { x: dx * share, y: dy * share } : null, right: null },
    });
  };
  const follow = ({ currentTarget, clientX, clientY, pointerId }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    if (pointerId === finger.current) lean(clientX - left - width / 2, clientY - top - height / 2);
  };
  const press = (event: PointerEvent): void => {
    finger.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const release = ({ pointerId }: PointerEvent): void => {
    if (pointerId !== finger.current) return;
    finger.current = undefined;
    lean(0, 0);
  };

  if (isWatched) return null;
  return (
    <div
      data-action="stick"
      className={`absolute hidden size-36 touch-none place-items-center rounded-full border-2 border-ink/30 bg-ink/5 touch:grid short:size-32 ${className}`}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <div ref={knob} className="size-15 rounded-full border-2 border-accent bg-accent/30" />
    </div>
  );
}
