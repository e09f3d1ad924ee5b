import { type PointerEvent, type ReactElement, useState } from 'react';
import { FIELD } from '@/game/boxes/measures';
import { areaOfDrag, obstacleAt } from '@/game/boxes/obstacles';
import type { ObstacleKind } from '@/game/boxes/state';
import { isRanked } from '@/game/boxes/statistics';
import { clamp, distance, type Point } from '@/game/engine/math';
import { Slab } from '../art/Slab';
import { Note } from '../hud/Note';
import type { Orientation } from '../scene/orientation';
import { useField } from '../hooks';

/** What a finger does on the field. */
export type Tool = 'cursor' | ObstacleKind;

/** CSS pixels that a press may wander and still be a click. A drag that comes back this near draws nothing. */
const SLIP = 28;

interface Stroke {
  pointerId: number;
  tool: Tool;
  pressedAt: Point;
  from: Point;
  /** Nothing until the press has become a drag. */
  to?: Point;
}

/** Lies over the field, where a drag draws, a click deletes, and a finger leads the cursor. */
export function DrawingBoard({
  orientation,
  tool,
}: {
  orientation: Orientation;
  tool: Tool;
}): ReactElement | null {
  const field = useField();
  const { controls, isWatched } = field;
  const { bounds, turnBack, transform } = orientation;
  const [stroke, setStroke] = useState<Stroke>();

  const placeOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const { x, y } = turnBack({
      x: ((clientX - left) / width) * bounds.width,
      y: ((clientY - top) / height) * bounds.height,
    });
    return { x: clamp(Math.round(x), 0, FIELD.width), y: clamp(Math.round(y), 0, FIELD.height) };
  };
  const endOf = (event: PointerEvent, { pressedAt }: Stroke): Point | undefined =>
    distance(pressedAt, { x: event.clientX, y: event.clientY }) > SLIP ? placeOf(event) : undefined;

  const press = (event: PointerEvent): void => {
    const { pointerId, pointerType, button, clientX, clientY } = event;
    if (button !== 0 && button !== 2) return;
    event.currentTarget.setPointerCapture(pointerId);
    const used = button === 2 ? 'slow' : pointerType === 'mouse' && tool === 'cursor' ? 'block' : tool;
    if (used === 'cursor') controls.aimAt(placeOf(event));
    setStroke({ pointerId, tool: used, pressedAt: { x: clientX, y: clientY }, from: placeOf(event) });
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== stroke?.pointerId) return;
    if (stroke.tool === 'cursor') controls.aimAt(placeOf(event));
    else setStroke({ ...stroke, to: endOf(event, stroke) });
  };
  const release = (event: PointerEvent): void => {
    if (event.pointerId !== stroke?.pointerId) return;
    setStroke(undefined);
    const { tool: kind, from } = stroke;
    const to = endOf(event, stroke);
    if (kind === 'cursor') return;
    if (to) controls.orders.push({ type: 'draw', kind, from, to });
    else if (obstacleAt(field.state, from)) controls.orders.push({ type: 'erase', ...from });
    else controls.aimAt(from);
  };

  if (isWatched) return null;
  return (
    <div
      data-action="point"
      className="absolute inset-0 cursor-crosshair touch-none"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={() => setStroke(undefined)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {stroke?.to && stroke.tool !== 'cursor' && (
        <svg aria-hidden viewBox={`0 0 ${bounds.width} ${bounds.height}`} className="size-full opacity-70">
          <g transform={transform}>
            <Slab
              kind={stroke.tool}
              area={areaOfDrag(stroke.from, stroke.to)}
              isDestructible={field.state.running}
            />
          </g>
        </svg>
      )}
      {stroke?.to && isRanked(field.state) && !controls.online && (
        <Note className="top-1.5 text-sm text-warning compact:text-xs">
          If you let go here, this match is not ranked. Drag back to draw nothing.
        </Note>
      )}
    </div>
  );
}
