import type { ReactElement, ReactNode } from 'react';
import { cssColour, type Sheet, type SpriteArt } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { ENEMY_KINDS, type EnemyKind } from '@/game/recoil/measures';
import { type Refit, REFITS, type Weapon, WEAPON_IDS } from '@/game/recoil/weapons';

export const ENEMY_TINT: Record<EnemyKind, number> = {
  seeker: 0xc77dff,
  oblivious: 0x5dfc8a,
  layer: 0xd9975b,
  mine: 0xff4757,
  magpie: 0x6fb4ff,
  lancer: 0xff8a2b,
  guard: 0xff5fc8,
  queen: 0xff5fc8,
};
export const WEAPON_TINT: Record<Weapon, number> = {
  machine: 0xfff27a,
  rocket: 0xff9ad5,
  cannon: 0xffffff,
  laser: 0x5ce1ff,
};
export const SHIP_TINT = 0x4df0d2;
export const SHARD_TINT = 0xffd84d;

/** A body fills the middle half of its sprite, which leaves room for its glow. */
export const GLOW = 2.3;

/** A lit tube along a path. */
function Neon({ d, tint, width = 5 }: { d: string; tint: string; width?: number }): ReactElement {
  return (
    <g fill="none" stroke={tint} strokeLinejoin="round" strokeLinecap="round">
      <path d={d} strokeWidth={width * 5} opacity={0.09} />
      <path d={d} strokeWidth={width * 2.8} opacity={0.2} />
      <path d={d} strokeWidth={width} />
      <path d={d} strokeWidth={width / 3} stroke="#fff" opacity={0.8} />
    </g>
  );
}

const sprite = (name: string, size: number, art: ReactNode): SpriteArt => ({
  id: `recoil-${name}`,
  size,
  art,
});
const circle = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** A dart, a pinwheel, a crate, a burr, a bird, a spear, a scale and a crown. */
const ENEMY_SHAPES: Record<EnemyKind, string> = {
  seeker: 'M0-32 24 26 0 11-24 26Z',
  oblivious: 'M0 0V-27H25ZM0 0H27V25ZM0 0V27H-25ZM0 0H-27V-25Z',
  layer: 'M-24-24H24V24H-24ZM0-14 14 0 0 14-14 0Z',
  mine: `${circle(15)}M0-15V-30M0 15V30M15 0H30M-15 0H-30M11 11 21 21M-11 11-21 21M11-11 21-21M-11-11-21-21`,
  magpie: 'M0-24 9-6 31-14 12 12 5 9 0 28-5 9-12 12-31-14-9-6Z',
  lancer: 'M0-36 13-6 4-9V16L14 30H-14L-4 16V-9L-13-6Z',
  guard: 'M0-25 22-12V12L0 25-22 12V-12ZM-10 6 0-6 10 6',
  queen: `M-26-30-13-12 0-34 13-12 26-30 25 10 0 29-25 10ZM-12 3-5 8M12 3 5 8`,
};

export const ENEMY_ART = recordOf(ENEMY_KINDS, (kind) =>
  sprite(
    kind,
    kind === 'queen' ? 0.8 : 0.5,
    <Neon
      d={ENEMY_SHAPES[kind]}
      tint={cssColour(ENEMY_TINT[kind])}
      width={kind === 'layer' || kind === 'queen' ? 4 : 6}
    />,
  ),
);

/** Each points up, as the shot that it fires. */
const WEAPON_SHAPES: Record<Weapon, string> = {
  machine: 'M-18 26V0M0 14V-28M18 26V0',
  rocket: 'M0-32Q15-14 11 14L22 28H-22L-11 14Q-15-14 0-32Z',
  cannon: `${circle(24)}${circle(7)}`,
  laser: 'M0 10V-34M-17 28 0 10 17 28M-18-12H-11M11-12H18',
};

export const WEAPON_ART = recordOf(WEAPON_IDS, (weapon) =>
  sprite(weapon, 0.4, <Neon d={WEAPON_SHAPES[weapon]} tint={cssColour(WEAPON_TINT[weapon])} width={6} />),
);

const REFIT_SHAPES: Record<Refit, string> = {
  rapid: 'M-22-6 0-28 22-6M-22 12 0-10 22 12M-22 30 0 8 22 30',
  heavy: 'M0-30 26-15V15L0 30-26 15V-15ZM0-10 9-5V5L0 10-9 5V-5Z',
  fan: 'M0 30V-30M-6 28-30-20M6 28 30-20',
};

export const REFIT_ART = recordOf(REFITS, (refit) =>
  sprite(refit, 0.3, <Neon d={REFIT_SHAPES[refit]} tint={cssColour(SHARD_TINT)} width={6} />),
);

export const LANDMARK_TINT = { whirlpool: 0xff6a3d, ice: 0x9fe8ff };

export const MARKS = {
  /** Part of a whirlpool's arm, and a grain of ice. Large landmarks are made of many, since large sprites are slow. */
  swirl: sprite(
    'swirl',
    0.4,
    <path d="M-44 14Q0-22 44 2" fill="none" stroke="currentColor" strokeWidth={6} strokeLinecap="round" />,
  ),
  flake: sprite(
    'flake',
    0.3,
    <path
      d="M0-40V40M-35-20 35 20M-35 20 35-20"
      stroke="currentColor"
      strokeWidth={7}
      strokeLinecap="round"
    />,
  ),
  eye: sprite(
    'eye',
    0.9,
    <>
      <circle r={30} fill="#1a0300" />
      <Neon d={`${circle(32)}${circle(14)}`} tint={cssColour(LANDMARK_TINT.whirlpool)} />
    </>,
  ),
  ship: sprite(
    'ship',
    0.5,
    <>
      <path d="M-22-22H22V22H-22Z" fill="#06262b" />
      <Neon d="M-22-22H22V22H-22Z" tint={cssColour(SHIP_TINT)} />
      <circle r={7} fill="#fff" />
    </>,
  ),
  shard: sprite(
    'shard',
    0.3,
    <>
      <circle r={42} fill={cssColour(SHARD_TINT)} opacity={0.14} />
      <path d="M0-34 20 0 0 34-20 0Z" fill={cssColour(SHARD_TINT)} />
      <path d="M0-34 20 0H0Z" fill="#fff" />
    </>,
  ),
  wire: sprite('wire', 0.6, <path d="M0-50V50" stroke="currentColor" strokeWidth={3} />),
  reticle: sprite(
    'reticle',
    0.3,
    <Neon d={`${circle(20)}M0-20V-34M0 20V34M20 0H34M-20 0H-34`} tint="#fff" />,
  ),
  streak: sprite(
    'streak',
    0.2,
    <path d="M0-42V42" stroke="currentColor" strokeWidth={13} strokeLinecap="round" />,
  ),
  /** Laid end to end, for beams and walls. */
  tube: sprite(
    'tube',
    0.3,
    <g fill="currentColor">
      <path d="M-16-50H16V50H-16Z" opacity={0.25} />
      <path d="M-5-50H5V50H-5Z" />
    </g>,
  ),
  cross: sprite('cross', 0.4, <path d="M0-48V48M-48 0H48" stroke="currentColor" strokeWidth={3} />),
  ring: sprite('ring', 1.4, <circle r={47} fill="none" stroke="currentColor" strokeWidth={2.5} />),
  square: sprite('square', 0.1, <path d="M-46-46H46V46H-46Z" fill="currentColor" />),
  /** Has the world's proportions. */
  map: sprite(
    'map',
    1.5,
    <rect
      x={-49}
      y={-28}
      width={98}
      height={56}
      rx={1.5}
      fill="#070818"
      fillOpacity={0.88}
      stroke="#5560b0"
      strokeWidth={0.8}
    />,
  ),
};

export const sheet: Sheet = {
  id: 'recoil-art',
  paints: null,
  sprites: [ENEMY_ART, WEAPON_ART, REFIT_ART, MARKS].flatMap((group) => Object.values(group)),
};
