import type { ReactElement } from 'react';
import { Stamp } from './marks';
import { bannerOf, GREEN, INK, PAPER } from './palette';
import { SPRITES } from './sheet';

interface Props {
  value: number;
  seat?: number;
  isStationed?: boolean;
  /** Its place in the selection, from 1. */
  order?: number;
  className?: string;
}

export function CardFace({ value, seat = 0, isStationed, order, className = '' }: Props): ReactElement {
  const colour = order ? GREEN.dark : bannerOf(seat).colour;
  const [paper, trim] = isStationed ? [colour, PAPER] : [order ? GREEN.light : PAPER, colour];
  const pips = Math.min(value, 10);
  return (
    <svg aria-hidden viewBox="0 0 60 80" className={`island-face ${className}`}>
      <rect x={1} y={3} width={58} height={77} rx={6} fill="#0007" />
      <rect x={0.6} y={0.6} width={58.8} height={76.8} rx={6} fill={paper} stroke={INK} strokeWidth={1.2} />
      <path
        d="M10 5H50Q50 10 55 10V68Q50 68 50 73H10Q10 68 5 68V10Q10 10 10 5Z"
        fill="none"
        stroke={trim}
        strokeWidth={1.4}
      />
      {isStationed && <Stamp sprite={SPRITES.anchor} x={30} y={61} size={16} color={trim} />}
      {!isStationed && (
        <path
          d="M5 56q6 3 12.5-3 6 6 12.5 0 6 6 12.5 0Q49 59 55 56V68Q50 68 50 73H10Q10 68 5 68Z"
          fill={trim}
        />
      )}
      {Array.from({ length: pips }, (_, pip) => (
        <circle key={pip} cx={30 + (pip - (pips - 1) / 2) * 4.2} cy={13.5} r={1.5} fill={trim} />
      ))}
      <text x={30} y={47} fontSize={35} fill={isStationed ? '#fff' : INK} className="island-figure">
        {value}
      </text>{' '}
      {/* The space keeps the two figures apart for speech. */}
      <text x={30} y={69.5} fontSize={14} fill="#fff" className="island-figure">
        {order}
      </text>
    </svg>
  );
}
