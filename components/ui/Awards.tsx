import type { ReactElement } from 'react';
import { type Medal, MEDAL_NAMES, MEDALS } from '@/lib/formats/awards';

const METALS: Record<Medal, [face: string, edge: string]> = {
  bronze: ['#e9a56b', '#8f5426'],
  silver: ['#d5dcf5', '#7580ad'],
  gold: ['#ffd35c', '#a8740c'],
  platinum: ['#a9fff0', '#2b9a9c'],
};
const STAR = 'M0-11 3.4-4 11-3.2 5.4 2.1 6.8 9.6 0 6-6.8 9.6-5.4 2.1-11-3.2-3.4-4Z';

interface IconProps {
  isEarned?: boolean;
  className?: string;
}

/** Each has one more pip than the last, so that colour is not all that tells them apart. */
export function MedalIcon({
  medal,
  isEarned = true,
  className = 'size-5',
}: IconProps & { medal: Medal }): ReactElement {
  const [face, edge] = isEarned ? METALS[medal] : ['none', '#5a639e'];
  const pips = MEDALS.indexOf(medal) + 1;
  return (
    <svg aria-hidden viewBox="-12 -12 24 24" className={`shrink-0 ${className}`}>
      {isEarned && <path d="M-8-12H-2L0-7 2-12H8L3-3H-3Z" fill="#6a5be0" />}
      <circle
        cy={2.5}
        r={8.5}
        fill={face}
        stroke={edge}
        strokeWidth={1.5}
        strokeDasharray={isEarned ? undefined : '2.7 1.75'}
      />
      {Array.from({ length: pips }, (_, index) => (
        <circle
          key={index}
          cy={pips > 1 ? -3.4 : 0}
          r={1.8}
          fill={edge}
          transform={`translate(0 2.5)rotate(${(360 * index) / pips})`}
        />
      ))}
    </svg>
  );
}

export function StarIcon({ isEarned = true, className = 'size-5' }: IconProps): ReactElement {
  return (
    <svg aria-hidden viewBox="-12.5 -13 25 25" className={`shrink-0 ${className}`}>
      <path
        d={STAR}
        fill={isEarned ? '#ffd35c' : '#07081899'}
        stroke={isEarned ? '#fff0b8' : '#7580ad'}
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
    </svg>
  );
}

interface RowProps {
  count: number;
  /** Of each icon. */
  className?: string;
}

export function Medals({ count, className }: RowProps): ReactElement {
  return (
    <span role="img" aria-label={`${MEDAL_NAMES[count - 1] ?? 'No'} medal`} className="flex">
      {MEDALS.map((medal, index) => (
        <MedalIcon key={medal} medal={medal} isEarned={index < count} className={className} />
      ))}
    </span>
  );
}

export function Stars({ count, className }: RowProps): ReactElement {
  return (
    <span role="img" aria-label={`${count} of 3 stars`} className="flex">
      {[1, 2, 3].map((star) => (
        <StarIcon key={star} isEarned={star <= count} className={className} />
      ))}
    </span>
  );
}
