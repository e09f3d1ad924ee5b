import type { ReactElement } from 'react';
import type { Sheet, SpriteArt } from '@/components/stage/sprite-art';
import type { BonusPath, Tool } from '@/game/banana/state';

/** By colour. Each has a shape of its own, so none needs its colour to be known. */
const SCRAP = [
  {
    name: 'Banana',
    tones: ['#fff6a8', '#ffd52e', '#c98a00'],
    outline: 'M-27-40l10-2 1 12C-17 2 4 18 38 12l6 8C22 46-22 46-36 10c-6-16-2-30 8-41z',
    mark: 'M-25-14C-25 14 0 32 26 25',
  },
  {
    name: 'Wedge',
    tones: ['#ffb199', '#ff5a36', '#a3200c'],
    outline: 'M0-42L42 33H-42z',
    mark: 'M-22 21L0-18',
  },
  {
    name: 'Nut',
    tones: ['#b8e2ff', '#3d9bff', '#17489e'],
    outline: 'M-21-36h42l21 36-21 36h-42l-21-36zM0-16a16 16 0 1 0 .01 0z',
    mark: 'M-30-2l14-24h20',
  },
  {
    name: 'Plate',
    tones: ['#a9f5c4', '#27b86a', '#0d6238'],
    outline: 'M-33-33h66v66h-66z',
    mark: 'M-19-19h.1M19-19h.1M-19 19h.1M19 19h.1',
  },
  {
    name: 'Spur',
    tones: ['#f0c4ff', '#bd63f5', '#642196'],
    outline: 'M0-47L15-15 47 0 15 15 0 47-15 15-47 0-15-15z',
    mark: 'M-22-1l13-7 8-15',
  },
  {
    name: 'Ball',
    tones: ['#ffffff', '#d9dde6', '#737b8f'],
    outline: 'M0-35a35 35 0 1 0 .01 0z',
    mark: 'M-22-6a23 23 0 0 1 16-16',
  },
] as const;

export const INK = '#160b08';
export const BONUS_TINT: Record<BonusPath['kind'], string> = { double: '#ffe36e', wipe: '#7df3ff' };

export const PIECE_ART: readonly SpriteArt[] = SCRAP.map(({ outline, mark }, colour) => ({
  id: `banana-piece-${colour}`,
  size: 1,
  art: (
    <g strokeLinejoin="round" strokeLinecap="round" fillRule="evenodd">
      <path
        d={outline}
        fill={`url(#banana-tone-${colour})`}
        stroke={INK}
        strokeWidth={9}
        paintOrder="stroke"
      />
      <path
        d={mark}
        fill="none"
        stroke="#fff"
        strokeOpacity={0.75}
        strokeWidth={mark.includes('h.1') ? 9 : 5}
      />
    </g>
  ),
}));

/** A star of so many points, as a polygon's. */
function starOf(points: number, outer: number, inner: number): string {
  return Array.from({ length: 2 * points }, (_, index) => {
    const radius = index % 2 ? inner : outer;
    const angle = (Math.PI * index) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  }).join(' ');
}

const badge = (kind: BonusPath['kind'], sign: ReactElement): SpriteArt => ({
  id: `banana-${kind}`,
  size: 1,
  art: (
    <>
      <circle r={44} fill={BONUS_TINT[kind]} stroke={INK} strokeWidth={8} />
      {sign}
    </>
  ),
});

export const MARKS = {
  special: {
    id: 'banana-special',
    size: 1,
    art: (
      <>
        <polygon
          points={starOf(14, 50, 41)}
          fill="#fff1c2"
          stroke="#ff9d2e"
          strokeWidth={2}
          strokeLinejoin="round"
        />
        <circle r={37} fill={INK} />
      </>
    ),
  },
  double: badge(
    'double',
    <path
      d="M-29-8l18 20m0-20l-18 20M3-13c2-13 23-13 23 1C26 0 4 8 3 20h25"
      fill="none"
      stroke={INK}
      strokeWidth={9}
      strokeLinecap="round"
      strokeLinejoin="round"
    />,
  ),
  wipe: badge('wipe', <polygon points={starOf(8, 35, 14)} fill={INK} />),
} satisfies Record<string, SpriteArt>;

const tool = (name: Tool, sign: ReactElement): SpriteArt => ({
  id: `banana-tool-${name}`,
  size: 1,
  art: (
    <g fill="none" stroke="#fff" strokeWidth={7} strokeLinecap="round" strokeLinejoin="round">
      <circle r={49} fill="#ff7a1a" fillOpacity={0.55} stroke="#ffe9a8" strokeWidth={3} />
      {sign}
    </g>
  ),
});

/** Behind a forged piece. Up is away from the hub. */
export const TOOL_ART: Record<Tool, SpriteArt> = {
  spoke: tool('spoke', <path d="M-16-36 0-52 16-36M-16 36 0 52 16 36M0-52V52" />),
  ring: tool('ring', <circle r={41} strokeWidth={11} />),
  colour: tool('colour', <polygon points={starOf(8, 58, 31)} fill="#fff" strokeWidth={2} />),
};

export const sheet: Sheet = {
  id: 'banana-art',
  paints: (
    <>
      {SCRAP.map(({ tones }, colour) => (
        <linearGradient key={colour} id={`banana-tone-${colour}`} x2={0.8} y2={1}>
          {tones.map((tone, index) => (
            <stop key={tone} offset={[0, 0.45, 1][index]} stopColor={tone} />
          ))}
        </linearGradient>
      ))}
      <radialGradient id="banana-glow">
        <stop stopColor="#ffe9a8" />
        <stop offset={0.3} stopColor="#ff8a1f" stopOpacity={0.75} />
        <stop offset={1} stopColor="#c42a00" stopOpacity={0} />
      </radialGradient>
      <radialGradient id="banana-plate">
        <stop offset={0.15} stopColor="#5a2a14" />
        <stop offset={0.4} stopColor="#30221f" />
        <stop offset={1} stopColor="#1e1a1c" />
      </radialGradient>
      <linearGradient id="banana-iron" x2={0.25} y2={1}>
        <stop stopColor="#8b8792" />
        <stop offset={0.25} stopColor="#4b4750" />
        <stop offset={1} stopColor="#211e23" />
      </linearGradient>
      <linearGradient id="banana-sheen" x2={0} y2={1}>
        <stop stopColor="#fff" stopOpacity={0.5} />
        <stop offset={0.4} stopColor="#fff" stopOpacity={0} />
        <stop offset={1} stopColor="#4a0e00" stopOpacity={0.55} />
      </linearGradient>
      <pattern id="banana-bricks" width={16} height={10} patternUnits="userSpaceOnUse">
        <path d="M0 0h16M0 5h16M0 10h16M4 0v5M12 5v5" stroke="#000" strokeOpacity={0.4} strokeWidth={0.5} />
        <path d="M4.4.4h11.6v4.2H4.4zM0 .4h3.6v4.2H0z" fill="#ff9a5c" fillOpacity={0.035} />
      </pattern>
    </>
  ),
  sprites: [...PIECE_ART, ...Object.values(MARKS), ...Object.values(TOOL_ART)],
};

/** Centred on the origin. */
export function Stamp({ sprite, size }: { sprite: SpriteArt | undefined; size: number }): ReactElement {
  return <use href={`#${sprite?.id}`} transform={`scale(${size / 100})`} />;
}

export function PieceArt({
  colour,
  isSpecial,
  tool: kind,
  degrees = 0,
  size,
}: {
  colour: number;
  isSpecial?: boolean;
  tool?: Tool;
  /** The angle of its spoke. */
  degrees?: number;
  size: number;
}): ReactElement {
  return (
    <>
      {isSpecial && <Stamp sprite={MARKS.special} size={1.2 * size} />}
      {kind && (
        <g transform={`rotate(${degrees})`}>
          <Stamp sprite={TOOL_ART[kind]} size={1.15 * size} />
        </g>
      )}
      <Stamp sprite={PIECE_ART[colour]} size={isSpecial || kind ? 0.78 * size : size} />
    </>
  );
}
