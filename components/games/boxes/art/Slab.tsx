import type { ReactElement } from 'react';
import { cssColour } from '@/components/stage/sprite-art';
import { SQUARE } from '@/game/boxes/measures';
import type { ObstacleKind, Rectangle } from '@/game/boxes/state';
import { OBSTACLE_TINTS, OUTLINE } from './palette';

interface Props {
  kind: ObstacleKind;
  area: Rectangle;
  isDestructible: boolean;
}

/** An obstacle, in field units: a block stands up from the mat, and a slow patch lies flat and ripples. */
export function Slab({ kind, area: { left, top, right, bottom }, isDestructible }: Props): ReactElement {
  const fill = cssColour(OBSTACLE_TINTS[kind][isDestructible ? 'destructible' : 'lasting']);
  const width = right - left;
  const height = bottom - top;
  if (kind === 'slow') {
    const wave = `q${SQUARE / 4}-4 ${SQUARE / 2} 0${`t${SQUARE / 2} 0`.repeat((2 * width) / SQUARE - 3)}`;
    const ripples = Array.from(
      { length: height / SQUARE },
      (_, row) => `M${SQUARE / 2} ${(row + 0.5) * SQUARE}${wave}`,
    );
    return (
      <g transform={`translate(${left} ${top})`}>
        <rect width={width} height={height} rx={6} fill={fill} opacity={0.9} />
        <path d={ripples.join('')} fill="none" stroke={OUTLINE} strokeWidth={1.2} opacity={0.25} />
      </g>
    );
  }
  return (
    <g transform={`translate(${left} ${top})`}>
      <rect x={4} y={4} width={width} height={height} rx={4} opacity={0.35} />
      <rect width={width} height={height} rx={2} fill={fill} stroke={OUTLINE} strokeWidth={1.5} />
      <path d={`M1 ${height - 1}V1H${width - 1}l-4 4H5V${height - 5}Z`} fill="#fff" opacity={0.22} />
      <path d={`M1 ${height - 1}H${width - 1}V1l-4 4V${height - 5}H5Z`} opacity={0.25} />
    </g>
  );
}
