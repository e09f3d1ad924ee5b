import { memo, type ReactElement, useId } from 'react';
import type { Size } from '@/components/stage/sprite-art';
import { at } from '@/game/island/at';
import { clamp } from '@/game/engine/math';
import { type IslandMap, titleOf } from '@/game/island/map/format';
import { Stamp } from './marks';
import { INK, washOf } from './palette';
import type { Terrain } from './terrain';

export function Roads({ map }: { map: IslandMap }): ReactElement {
  const d = map.roads
    .map((road) => `M${road.map((end) => `${at(map.towns, end).x} ${at(map.towns, end).y}`).join(' ')}`)
    .join('');
  return (
    <g fill="none" strokeLinecap="round">
      <path d={d} stroke="#7a5a36" strokeWidth={1.5} />
      <path d={d} stroke="#f6e7bd" strokeWidth={1} />
      <path d={d} stroke="#a98552" strokeWidth={0.22} strokeDasharray="0.7 1.1" />
    </g>
  );
}

/** A ribbon for each region. */
export function RegionNames({
  map,
  terrain,
  field,
  leastText,
}: {
  field: Size;
  map: IslandMap;
  terrain: Terrain;
  leastText: number;
}): ReactElement {
  const scale = Math.max(1, leastText / 2);
  return (
    <>
      {terrain.labels.map(({ x, y }, region) => {
        // Where the text must be large, capitals would cover the towns.
        const isSmall = leastText > 2.7;
        const name = isSmall ? titleOf(at(map.regions, region)) : at(map.regions, region).toUpperCase();
        const half = isSmall ? 1.2 + 0.53 * name.length : 1.8 + 0.72 * name.length;
        const left = clamp(x, scale * half, field.width - scale * half);
        return (
          <g key={region} transform={`translate(${left} ${y}) scale(${scale})`}>
            <path
              d={`M${-half}-1.7H${half}l-1 1.7 1 1.7H${-half}l1-1.7Z`}
              fill={washOf(region)}
              stroke={INK}
              strokeWidth={0.22}
            />
            <text
              y={0.7}
              fontSize={2}
              letterSpacing={isSmall ? 0 : 0.12}
              fill={INK}
              className="island-figure"
            >
              {name}
            </text>
          </g>
        );
      })}
    </>
  );
}

const SHALLOWS = [
  [13, '#4fa3a8', 0.3],
  [8, '#6fbdb6', 0.45],
  [3.8, '#a6dccb', 0.7],
] as const;

/** As one tile of a pattern: a browser sorts hundreds of separate stamps into layers again whenever a piece changes. */
function Ornaments({ terrain: { ornaments }, field }: { terrain: Terrain; field: Size }): ReactElement {
  const id = useId();
  const spill = Math.max(
    0,
    ...ornaments.map(({ x, y, size }) => size + Math.max(-x, -y, x - field.width, y - field.height)),
  );
  const area = { x: -spill, y: -spill, width: field.width + 2 * spill, height: field.height + 2 * spill };
  return (
    <>
      <pattern id={id} patternUnits="userSpaceOnUse" {...area} viewBox={Object.values(area).join(' ')}>
        {ornaments.map((ornament, index) => (
          <Stamp key={index} {...ornament} />
        ))}
      </pattern>
      <rect {...area} fill={`url(#${id})`} fillOpacity={0.8} />
    </>
  );
}

/** The sea, the land and what stands on it. It reaches beyond the field, to fill whatever frames it. */
export const Land = memo(function Land({ terrain, field }: { terrain: Terrain; field: Size }): ReactElement {
  const rhumbs = Array.from({ length: 16 }, (_, index) => {
    const dx = 300 * Math.cos((index * Math.PI) / 16);
    const dy = 300 * Math.sin((index * Math.PI) / 16);
    return `M${field.width / 2 - dx} ${field.height / 2 - dy}l${2 * dx} ${2 * dy}`;
  });
  return (
    <g strokeLinejoin="round" fillRule="evenodd">
      <path d={rhumbs.join('')} stroke="#e9f6ec" strokeWidth={0.12} opacity={0.35} />
      {SHALLOWS.map(([width, colour, opacity]) => (
        <path
          key={width}
          d={terrain.coast}
          fill="none"
          stroke={colour}
          strokeWidth={width}
          opacity={opacity}
        />
      ))}
      <path d={terrain.coast} transform="translate(0 1)" fill="#8a6a40" stroke={INK} strokeWidth={0.3} />
      <path d={terrain.coast} fill="#f5e6b8" stroke={INK} strokeWidth={0.3} />
      {terrain.regions.map((outline, region) => (
        <path
          key={region}
          d={outline}
          fill={washOf(region)}
          stroke="#7a5a36"
          strokeWidth={0.2}
          strokeDasharray="0.3 0.7"
        />
      ))}
      <Ornaments terrain={terrain} field={field} />
    </g>
  );
});
