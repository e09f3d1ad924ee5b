import type { ReactElement, ReactNode } from 'react';
import type { Sheet, SpriteArt } from '@/components/stage/sprite-art';
import { type Kind, KINDS } from '@/game/boxes/kinds';
import type { SeatIndex } from '@/game/boxes/measures';
import { recordOf } from '@/game/engine/lists';
import { HEALTH, OUTLINE, SEAT_SHADES, seatColour } from './palette';

const sprite = (name: string, size: number, art: ReactNode): SpriteArt => ({
  id: `boxes-${name}`,
  size,
  art,
});

function bySeat<Item>(make: (seat: SeatIndex) => Item): Record<SeatIndex, Item> {
  return { 0: make(0), 1: make(1), 2: make(2), 3: make(3) };
}

/** A dot, a bar, a cross and a peak, so that colour alone never tells the armies apart. */
const EMBLEMS = [
  'M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0',
  'M-17-6H17V6H-17Z',
  'M-5-16H5V-5H16V5H5V16H-5V5H-16V-5H-5Z',
  'M0-16 16 12H-16Z',
] as const;

function Emblem({ seat, y = 0, scale = 1 }: { seat: SeatIndex; y?: number; scale?: number }): ReactElement {
  return (
    <path d={EMBLEMS[seat]} transform={`translate(0 ${y})scale(${scale})`} fill={OUTLINE} fillOpacity={0.7} />
  );
}

/** A box seen from above and a little in front: its shadow, its side and its lid. */
function Cube({ lid, side }: { lid: string; side: string }): ReactElement {
  return (
    <>
      <rect x={-34} y={-30} width={82} height={79} rx={12} fillOpacity={0.3} />
      <rect x={-39} y={-39} width={78} height={78} rx={9} fill={side} stroke={OUTLINE} strokeWidth={6} />
      <rect x={-36} y={-36} width={72} height={58} rx={6} fill={lid} />
    </>
  );
}

function boxArt(seat: SeatIndex, kind: Kind): ReactElement {
  const lid = seatColour(seat);
  const side = SEAT_SHADES[seat];
  switch (kind) {
    case 'regular':
      return (
        <>
          <Cube lid={lid} side={side} />
          <Emblem seat={seat} y={-7} />
        </>
      );
    case 'armored':
      return (
        <>
          <Cube lid={side} side={side} />
          <rect x={-26} y={-27} width={52} height={50} rx={4} fill={lid} />
          <path
            d="M-33-10V-33H-10M10-33H33V-10M33 10V33H10M-10 33H-33V10"
            fill="none"
            stroke="#eef3f8"
            strokeWidth={11}
            strokeLinejoin="round"
          />
          <Emblem seat={seat} y={-1} scale={0.9} />
        </>
      );
    case 'ranged':
      return (
        <>
          <path d="M6-36 49 7 6 49-37 7Z" fillOpacity={0.3} />
          <path
            d="M0-45 45 0 0 45-45 0Z"
            fill={side}
            stroke={OUTLINE}
            strokeWidth={6}
            strokeLinejoin="round"
          />
          <path d="M0-41 36-5 0 30-36-5Z" fill={lid} />
          <Emblem seat={seat} y={-6} scale={0.75} />
        </>
      );
    case 'wall':
      return (
        <>
          <rect x={-36} y={-34} width={83} height={82} rx={6} fillOpacity={0.3} />
          <rect x={-40} y={-40} width={80} height={80} rx={4} fill={side} stroke={OUTLINE} strokeWidth={3} />
          <rect x={-38} y={-38} width={76} height={66} rx={3} fill={lid} />
          <path d="M-38-16H38M-38 6H38M0-38V-16M-21-16V6M21-16V6M0 6V28" stroke={side} strokeWidth={3.5} />
          <Emblem seat={seat} y={-5} scale={0.5} />
        </>
      );
  }
}

/** A box fills this much of its sprite. */
export const BODY_SHARE = 0.8;

export const BOX_ART = bySeat((seat) =>
  recordOf(KINDS, (kind) => sprite(`${kind}-${seat}`, kind === 'wall' ? 0.4 : 0.16, boxArt(seat, kind))),
);

/** The same, large enough to be carried over an army. */
export const STANDARD_ART = bySeat((seat) =>
  recordOf(KINDS, (kind) => sprite(`standard-${kind}-${seat}`, 0.36, boxArt(seat, kind))),
);

export const CURSOR_ART = bySeat((seat) =>
  sprite(
    `cursor-${seat}`,
    0.7,
    <g strokeLinecap="round" strokeLinejoin="round">
      {[OUTLINE, '#fff', seatColour(seat)].map((stroke, layer) => (
        <path
          key={stroke}
          d="M-22-9V-22H-9M9-22H22V-9M22 9V22H9M-9 22H-22V9M0 0h0"
          fill="none"
          stroke={stroke}
          strokeWidth={13 - 4 * layer}
        />
      ))}
      <circle cx={33} cy={33} r={14} fill={seatColour(seat)} stroke={OUTLINE} strokeWidth={3} />
      <g transform="translate(33 33)">
        <Emblem seat={seat} scale={0.55} />
      </g>
    </g>,
  ),
);

/** Laid over a base that the seat holds. */
export const FLAG_ART = bySeat((seat) =>
  sprite(
    `flag-${seat}`,
    0.6,
    <>
      <rect
        x={-46.5}
        y={-46.5}
        width={93}
        height={93}
        rx={10}
        fill="none"
        stroke={seatColour(seat)}
        strokeWidth={6}
      />
      <circle r={24} fill={seatColour(seat)} opacity={0.75} />
      <Emblem seat={seat} scale={0.85} />
    </>,
  ),
);

const BAR_STEPS = 12;
const BARS = Array.from({ length: BAR_STEPS }, (_, at) =>
  sprite(
    `bar-${at}`,
    0.4,
    <>
      <path d="M-48-11H48V11H-48Z" fill={OUTLINE} />
      <path d={`M-44-7h${(88 * (at + 1)) / BAR_STEPS}V7H-44Z`} fill={HEALTH} />
    </>,
  ),
);

/** The green bar for a share of full health. */
export function barOf(share: number): SpriteArt {
  return BARS[Math.max(0, Math.ceil(share * BAR_STEPS) - 1)] as SpriteArt;
}

export const MARKS = {
  standard: sprite(
    'standard',
    0.6,
    <path
      d="M-12 16A33 33 0 1 1 12 16L0 44Z"
      fill="#10141f"
      fillOpacity={0.85}
      stroke="#fff"
      strokeWidth={2.5}
      strokeLinejoin="round"
    />,
  ),
  base: sprite(
    'base',
    0.6,
    <>
      <rect x={-39} y={-39} width={78} height={78} rx={5} fill="#70757d" stroke="#c9ced4" strokeWidth={6} />
      <circle r={22} fill="none" stroke="#c9ced4" strokeWidth={2.5} strokeDasharray="7 4.5" opacity={0.7} />
    </>,
  ),
  chip: sprite('chip', 0.16, <rect x={-40} y={-40} width={80} height={80} rx={10} fill="currentColor" />),
  ring: sprite('ring', 1.2, <circle r={46} fill="none" stroke="currentColor" strokeWidth={6} />),
  shot: sprite(
    'shot',
    0.3,
    <>
      <path d="M-48 0 36-7V7Z" fill="currentColor" opacity={0.75} />
      <circle cx={36} r={11} fill="currentColor" />
    </>,
  ),
};

export const sheet: Sheet = {
  id: 'boxes-art',
  paints: null,
  sprites: [...Object.values(BOX_ART), ...Object.values(STANDARD_ART), CURSOR_ART, FLAG_ART, MARKS]
    .flatMap((group) => Object.values<SpriteArt>(group))
    .concat(BARS),
};
