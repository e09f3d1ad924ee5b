import { ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import { FIELD } from '@/game/outbreak/measures';
import { useField } from '../hooks';

/** For a finger: the foot of the field and, on an upright screen, a strip below it. The shooter drives to the finger. */
export function Rail(): ReactElement | null {
  const { controls, isWatched } = useField();
  const follow = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons > 0) controls.driveTo(((clientX - left) / width) * FIELD.width);
  };
  if (isWatched) return null;
  return (
    <div
      data-action="rail"
      className="absolute inset-x-0 top-[88%] bottom-0 hidden touch-none fingers:block portrait:-bottom-11"
      onPointerDown={follow}
      onPointerMove={follow}
    >
      <p className="absolute inset-x-1 bottom-0 hidden h-10 items-center justify-between rounded-full border border-line bg-panel px-3 text-xs font-semibold text-dim portrait:flex">
        <ChevronsLeft aria-hidden />
        Drag here to move
        <ChevronsRight aria-hidden />
      </p>
    </div>
  );
}
