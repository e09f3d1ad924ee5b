import { type KeyboardEvent, type PointerEvent, type ReactElement, useMemo, useRef, useState } from 'react';
import { useSize } from '@/components/stage/use-size';
import { distance, type Point } from '@/game/engine/math';
import { at } from '@/game/island/at';
import { isFort, type IslandMap, titleOf } from '@/game/island/map/format';
import { Land, RegionNames, Roads } from '../art/Chart';
import { isUpright, layOut, leastTextSize, turnBack, viewBoxOf } from '../art/layout';
import { Seal, Stamp } from '../art/marks';
import { bannerOf, GREEN } from '../art/palette';
import { SPRITES } from '../art/sheet';
import { terrainOf } from '../art/terrain';
import { changeTown, onChart } from './edits';

const NUDGES: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -2, y: 0 },
  ArrowRight: { x: 2, y: 0 },
  ArrowUp: { x: 0, y: -2 },
  ArrowDown: { x: 0, y: 2 },
};

interface Props {
  map: IslandMap;
  chosen: number;
  onChoose(town: number): void;
  onMove(town: number, point: Point): void;
}

export function Board({ map, chosen, onChoose, onMove }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const isTall = isUpright(size);
  const [drag, setDrag] = useState<{ town: number; point: Point }>();
  const unturned = ({ x, y }: Point): Point => (isTall ? turnBack({ x, y }) : { x, y });
  // The coast follows when a town is put down, since it is too slow to grow on every move or letter typed.
  const shape = JSON.stringify({
    ...map,
    regions: map.regions.map(() => ''),
    towns: map.towns.map((town) => ({ ...town, name: '' })),
  });
  const terrain = useMemo(() => {
    const settled = layOut(JSON.parse(shape) as IslandMap, isTall);
    return terrainOf(settled.map, settled.field);
  }, [shape, isTall]);
  const { map: shown, field } = layOut(drag ? changeTown(map, drag.town, drag.point) : map, isTall);
  const leastText = leastTextSize(size, field);

  const follow = (
    town: number,
    { currentTarget, clientX, clientY, pointerId }: PointerEvent<SVGGElement>,
  ): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const toChart = currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
    const point = onChart(unturned(new DOMPoint(clientX, clientY).matrixTransform(toChart)));
    if (drag || distance(point, at(map.towns, town)) > 6) setDrag({ town, point });
  };
  const release = (town: number): void => {
    if (drag) onMove(town, drag.point);
    else onChoose(town);
    setDrag(undefined);
  };
  const press = (town: number, event: KeyboardEvent): void => {
    const nudge = NUDGES[event.key];
    const { x, y } = at(shown.towns, town);
    if (nudge) onMove(town, onChart(unturned({ x: x + nudge.x, y: y + nudge.y })));
    else if (event.key === 'Enter' || event.key === ' ') onChoose(town);
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={frame}
      className="island-sea island-frame relative aspect-[8/5] max-h-[calc(100dvh-28rem)] min-h-40 w-full overflow-clip rounded-xl touch-none select-none max-sm:aspect-[3/4] roomy:max-h-[calc(100dvh-24.5rem)] short:col-start-1 short:row-span-4 short:row-start-1 short:aspect-auto short:h-[calc(100dvh-4.75rem)] short:max-h-none"
    >
      <svg role="group" aria-label="Towns" viewBox={viewBoxOf(field)} className="absolute size-full">
        <Land terrain={terrain} field={field} />
        <Roads map={shown} />
        <RegionNames map={map} terrain={terrain} field={field} leastText={Math.min(2, leastText)} />
        {shown.towns.map(({ name, x, y, holder = -1, cards = [] }, town) => {
          const isHome = map.homes.includes(town);
          const seat = isHome ? map.homes.indexOf(town) : holder;
          return (
            <g
              key={town}
              role="button"
              tabIndex={0}
              aria-label={titleOf(name) || `Town ${town + 1}`}
              aria-pressed={town === chosen}
              transform={`translate(${x} ${y})`}
              className="group cursor-grab outline-none!"
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={(event) => follow(town, event)}
              onPointerUp={() => release(town)}
              onPointerCancel={() => setDrag(undefined)}
              onKeyDown={(event) => press(town, event)}
            >
              <circle
                r={8}
                fill={GREEN.light}
                fillOpacity={town === chosen ? 0.8 : 0}
                stroke={town === chosen ? GREEN.dark : 'none'}
                strokeWidth={0.6}
                className="group-focus-visible:stroke-black"
              />
              <Stamp
                sprite={isHome || isFort(shown, town) ? SPRITES.fort : SPRITES.town}
                size={9}
                color={seat < 0 ? '#a99a82' : bannerOf(seat).colour}
              />
              {isHome && <Seal seat={seat} x={5.5} y={2} size={4.4} />}
              <text y={7.5} className="island-name" fontSize={3.3}>
                {cards.join(' ')}
              </text>
              <text y={-5} className="island-name" fontSize={Math.max(3.3, leastText)}>
                {titleOf(name)}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
