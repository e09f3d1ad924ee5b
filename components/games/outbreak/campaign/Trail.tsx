import { type ReactElement, useId } from 'react';
import type { Point } from '@/game/engine/math';

/** Where a chapter's ten levels stand, in percent of its picture: in one line, or winding down a narrow screen. */
export const WIDE_TRAIL: Point[] = Array.from({ length: 10 }, (_, index) => ({
  x: 6 + 9.7 * index,
  y: 52 + 17 * Math.sin(1.15 * index),
}));
// prettier-ignore
export const NARROW_TRAIL: Point[] = [[14, 17], [38, 13], [62, 18], [86, 22], [86, 48], [52, 46], [20, 50], [20, 79], [48, 76], [72, 82]].map(([x = 0, y = 0]) => ({ x, y }));

interface Props {
  places: Point[];
  isWon: boolean[];
  className: string;
}

/** The path from level to level, under a haze that clears round each one that is won. */
export function Trail({ places, isWon, className }: Props): ReactElement {
  const id = useId();
  return (
    <svg aria-hidden className={`absolute inset-0 size-full ${className}`}>
      <radialGradient id={`${id}clear`}>
        <stop offset={0.5} />
        <stop offset={1} stopOpacity={0} />
      </radialGradient>
      <mask id={id}>
        <rect width="100%" height="100%" fill="#fff" />
        {places.map(
          ({ x, y }, index) =>
            isWon[index] && (
              <circle key={index} cx={`${x}%`} cy={`${y}%`} r="24%" fill={`url(#${id}clear)`} />
            ),
        )}
      </mask>
      {isWon.includes(false) && (
        <rect width="100%" height="100%" fill="#39420f" opacity={0.42} mask={`url(#${id})`} />
      )}
      {places.slice(1).map(({ x, y }, index) => (
        <line
          key={index}
          x1={`${places[index]?.x}%`}
          y1={`${places[index]?.y}%`}
          x2={`${x}%`}
          y2={`${y}%`}
          stroke={isWon[index] ? '#4df0d2' : '#dfe6ff88'}
          strokeWidth={4}
          strokeLinecap="round"
          strokeDasharray={isWon[index] ? undefined : '0 10'}
        />
      ))}
    </svg>
  );
}
