import type { SpriteArt } from '@/components/stage/sprite-art';
import { INK } from './palette';

// Each part is drawn in a box one L wide, centred on the point about which the gun turns.

export const HULL: SpriteArt = {
  id: 'kuvid-hull',
  size: 1,
  art: (
    <g stroke={INK} strokeWidth={1} strokeLinejoin="round">
      <path d="M-19 14V-9" stroke="#8d9ad0" />
      <circle cx={-19} cy={-10} r={1.8} fill="#4df0d2" stroke="none" />
      <rect
        x={-28}
        y={34}
        width={56}
        height={15.5}
        rx={7.7}
        fill="#141833"
        stroke="#6672ad"
        strokeWidth={1.6}
      />
      <path d="M-12 2H12L16 17H-16Z" fill="#39437c" />
      <path d="M-19 13H19L25 24V33H-25V24Z" fill="url(#kuvid-armour)" />
      <path d="M-27 31H27L29 36H-29Z" fill="url(#kuvid-steel)" />
      <rect x={-11} y={19} width={22} height={8} rx={3} fill={INK} />
      <path d="M-21 24h6m-6 3h6M15 24h6m-6 3h6" stroke="#1d2350" strokeWidth={1.4} />
      <path d="M-17 15.200H17" stroke="#fff" opacity={0.6} />
      <circle r={13} fill="url(#kuvid-armour)" />
      <circle r={8.5} fill={INK} stroke="#dfe6ff" strokeWidth={1.2} />
      <path d="M-10.5-4A11 11 0 0 1-3-10.8" fill="none" stroke="#fff" strokeLinecap="round" opacity={0.8} />
    </g>
  ),
};

/** Tinted with the loaded element. */
export const HULL_LIGHTS: SpriteArt = {
  id: 'kuvid-hull-lights',
  size: 1,
  art: (
    <g fill="currentColor">
      <circle r={7.5} opacity={0.35} />
      <circle r={5} />
      <path d="M-8.5 21h4v4h-4zm6.5 0h4v4h-4zm6.5 0h4v4h-4z" />
    </g>
  ),
};

export const BARREL: SpriteArt = {
  id: 'kuvid-barrel',
  size: 1,
  art: (
    <g stroke={INK} strokeWidth={1} strokeLinejoin="round" fill="url(#kuvid-steel)">
      <rect x={-5.5} y={-38} width={11} height={36} />
      <path d="M-9-6V-17L-6-20H6L9-17V-6Z" />
      <path d="M-6-34-11-39V-48L-7.5-42.5-4-40H4L7.5-42.5 11-48V-39L6-34Z" />
    </g>
  ),
};

export const BARREL_COILS: SpriteArt = {
  id: 'kuvid-barrel-coils',
  size: 1,
  art: (
    <path
      d="M-6.5-23H6.500M-6.5-27H6.500M-6.5-31H6.5"
      stroke="currentColor"
      strokeWidth={2.4}
      strokeLinecap="round"
    />
  ),
};

export const WHEEL: SpriteArt = {
  id: 'kuvid-wheel',
  size: 0.12,
  art: (
    <>
      <circle r={46} fill="#8d9ad0" />
      <circle r={33} fill="#262d5c" />
      <path d="M0 0V-36M0 0 31 18M0 0-31 18" stroke="#dfe6ff" strokeWidth={13} />
    </>
  ),
};
