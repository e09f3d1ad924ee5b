import { type ReactElement, useId } from 'react';
import type { Point } from '@/game/engine/math';

/** Where a chapter's levels stand, in percent of its picture, in one line. */
export const wideTrail = (count: number): Point[] =>
  Array.from({ length: count }, (_, index) => ({
    x: 5 + (90 * index) / (count - 1),
    y: 50 + 20 * Math.sin(1.3 * index),
  }));

const IN_A_ROW = 5;

/** The same, winding down a narrow screen. */
export const narrowTrail = (count: number): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / IN_A_ROW);
    const along = 12 + 19 * (index % IN_A_ROW);
    return {
      x: row % 2 ? 100 - along : along,
      y: (100 * (row + 0.45)) / Math.ceil(count / IN_A_ROW) + (index % 2 ? 2 : -2),
    };
  });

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
