import { type PointerEvent, type ReactElement, useRef } from 'react';
import type { Cell } from '@/game/banana/board';
import type { State } from '@/game/banana/state';
import { distance, type Point } from '@/game/engine/math';
import { cellNear } from '../scene/places';
import { useLive, useField } from '../hooks';

/** About half a piece. A shorter drag is a tap. */
const LEAST_DRAG = 3.4;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent<SVGCircleElement>): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

const selectProgress = ({ phase, swaps }: State): Pick<State, 'phase' | 'swaps'> => ({ phase, swaps });

/** Takes drags and taps, from any number of fingers. */
export function Surface(): ReactElement {
  const { controls } = useField();
  const { phase, swaps } = useLive(selectProgress);
  const presses = useRef(new Map<number, { cell: Cell; at: Point }>());

  const press = (event: PointerEvent<SVGCircleElement>): void => {
    const at = pointOf(event);
    const cell = cellNear(at);
    if (cell === undefined || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    presses.current.set(event.pointerId, { cell, at });
  };
  const drag = (event: PointerEvent<SVGCircleElement>): void => {
    const start = presses.current.get(event.pointerId);
    const now = pointOf(event);
    if (!start || distance(start.at, now) < LEAST_DRAG) return;
    presses.current.delete(event.pointerId);
    controls.move({ x: now.x - start.at.x, y: now.y - start.at.y }, true, start.cell);
  };
  const lift = (event: PointerEvent): void => {
    const start = presses.current.get(event.pointerId);
    presses.current.delete(event.pointerId);
    if (start && event.type === 'pointerup') controls.touch(start.cell);
  };

  return (
    <circle
      data-board
      data-phase={phase}
      data-swaps={swaps}
      r={52}
      fill="transparent"
      className="cursor-pointer"
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={lift}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
