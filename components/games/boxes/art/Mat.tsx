import type { ReactElement } from 'react';
import { FIELD, SQUARE } from '@/game/boxes/measures';

const { width, height } = FIELD;

/** The wood that the mat lies on, as a CSS background. */
export const TABLE = [
  'repeating-linear-gradient(#0000 0 118px, #0005 118px 120px)',
  'repeating-linear-gradient(0.6deg, #0000 0 5px, #0000001c 6px 7px, #0000 8px 17px, #ffffff07 19px 22px, #0000 23px 29px)',
  'radial-gradient(at 50% 40%, #64432b, #33200f)',
].join();

function rulings(gap: number): string {
  const marks = (extent: number): number[] =>
    Array.from({ length: extent / gap - 1 }, (_, at) => (at + 1) * gap);
  return [
    ...marks(width).map((x) => `M${x} 0V${height}`),
    ...marks(height).map((y) => `M0 ${y}H${width}`),
  ].join('');
}

/** A cutting mat, in field units. It has no lettering, so it may be mirrored. */
export function Mat(): ReactElement {
  return (
    <g fill="none" stroke="#d5fff0">
      <rect width={width} height={height} rx={8} fill="#1c403c" stroke="none" />
      <path d={rulings(SQUARE)} opacity={0.045} />
      <path d={rulings(5 * SQUARE)} opacity={0.1} />
      <g opacity={0.13} strokeWidth={1.5}>
        <circle cx={width / 2} cy={height / 2} r={10 * SQUARE} />
        <path d="M300 0 900 600M900 0 300 600" strokeDasharray="8 8" />
      </g>
      <rect x={1} y={1} width={width - 2} height={height - 2} rx={7} strokeWidth={2} opacity={0.3} />
    </g>
  );
}
