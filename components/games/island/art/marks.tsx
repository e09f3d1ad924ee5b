import type { ReactElement } from 'react';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { bannerOf, GREEN, INK, PAPER } from './palette';

interface Placed {
  x?: number;
  y?: number;
  size: number;
}

export function Stamp({
  sprite,
  x = 0,
  y = 0,
  size,
  color,
}: Placed & { sprite: SpriteArt; color?: string }): ReactElement {
  return <use href={`#${sprite.id}`} color={color} transform={`translate(${x} ${y}) scale(${size / 100})`} />;
}

/** A seat's shape, with a figure on it if one is given. */
export function Seal({
  seat,
  x = 0,
  y = 0,
  size,
  figure,
}: Placed & { seat: number; figure?: number }): ReactElement {
  const { shape, colour } = bannerOf(seat);
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 20})`}>
      <path
        d={shape}
        transform="scale(10)"
        fill={colour}
        stroke={PAPER}
        strokeWidth={0.16}
        strokeLinejoin="round"
      />
      <text y={4.8} fontSize={(figure ?? 0) > 99 ? 9 : 13.5} fill="#fff" className="island-figure">
        {figure}
      </text>
    </g>
  );
}

export function SealIcon({ seat, className }: { seat: number; className: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="-7 -7 14 14" className={`shrink-0 ${className}`}>
      <Seal seat={seat} size={10} />
    </svg>
  );
}

interface ChipProps extends Placed {
  seat: number;
  value: number;
  look?: 'plain' | 'stationed' | 'selected';
}

/** A card as the chart shows it. `size` is its width. */
export function Chip({ seat, value, x = 0, y = 0, size, look = 'plain' }: ChipProps): ReactElement {
  const { colour } = bannerOf(seat);
  const [fill, ink] = { plain: [PAPER, INK], stationed: [colour, '#fff'], selected: [GREEN.light, INK] }[
    look
  ];
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 10})`}>
      <rect
        x={-5}
        y={-6.6}
        width={10}
        height={13.2}
        rx={1.6}
        fill={fill}
        stroke={look === 'selected' ? GREEN.dark : colour}
      />
      <text
        y={3.6}
        fontSize={10}
        textLength={value > 9 ? 8.6 : undefined}
        lengthAdjust="spacingAndGlyphs"
        fill={ink}
        className="island-figure"
      >
        {value}
      </text>
    </g>
  );
}
