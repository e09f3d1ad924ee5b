import { type PointerEvent as ReactPointerEvent, use, useEffect, useRef } from 'react';
import { DriverContext } from '@/components/stage/contexts';
import { store } from '@/lib/client/store';
import { useField } from '../hooks';

/** Pixels that a press may wander and still be a tap. */
const SLOP = 8;

function townUnder({ clientX, clientY }: PointerEvent): number | null {
  const spot = document.elementFromPoint(clientX, clientY)?.closest<SVGElement>('[data-town]');
  return spot ? Number(spot.dataset.town) : null;
}

export interface Grip {
  tap(): void;
  /** Selects what the drag carries, and tells whether there is anything. */
  lift(): boolean;
}

/** Gives a pointer-down handler, which follows the press until it proves to be a tap or a drag. */
export function useGrip(): (event: ReactPointerEvent, grip: Grip) => void {
  const field = useField();
  const { controls } = useField();
  const { running } = use(DriverContext);
  const abandon = useRef<() => void>(undefined);
  useEffect(() => () => abandon.current?.(), [running, controls]);

  return (press, grip) => {
    if (press.button !== 0 || !press.isPrimary || !running) return;
    const listening = new AbortController();
    let phase: 'pressed' | 'dragging' | 'empty' = 'pressed';
    const finish = (town: number | null): void => {
      listening.abort();
      abandon.current = undefined;
      if (phase === 'dragging') controls.drop(field.state, town);
      if (press.pointerType !== 'mouse') store.set(controls.aimAtom, null);
    };
    abandon.current = () => finish(null);
    // On the window, since the pressed card may be gone before the press ends.
    const on = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      listener: (event: PointerEvent) => void,
    ): void =>
      window.addEventListener(
        type,
        (event) => event.pointerId === press.pointerId && listener(event),
        listening,
      );

    on('pointermove', (event) => {
      const x = event.clientX;
      const y = event.clientY;
      if (phase === 'pressed' && Math.hypot(x - press.clientX, y - press.clientY) > SLOP)
        phase = grip.lift() ? 'dragging' : 'empty';
      if (phase !== 'dragging') return;
      store.set(controls.dragAtom, { x, y });
      store.set(controls.aimAtom, townUnder(event));
    });
    on('pointerup', (event) => {
      if (phase === 'pressed') grip.tap();
      finish(townUnder(event));
    });
    on('pointercancel', () => finish(null));
  };
}
