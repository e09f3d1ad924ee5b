import { cssColour, type SpriteArt } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { SHIELDS } from '@/game/elements/elements';
import { Letter } from './Letter';
import { INK, SHIELD } from './palette';

export const SHIELD_ICONS = recordOf(SHIELDS, (shield): SpriteArt => ({
  id: `kuvid-shield-${shield}`,
  size: 0,
  art: (
    <>
      <path
        d="M0-44Q16-33 36-33V0Q36 30 0 45-36 30-36 0V-33Q-16-33 0-44Z"
        fill="#33297a"
        stroke={cssColour(SHIELD)}
        strokeWidth={5}
        strokeLinejoin="round"
      />
      <path d="M0-38Q-14-29-31-28V0Q-31 26 0 39Z" fill="#fff" opacity={0.12} />
      <Letter of={shield} size={40} colour="#fff" />
    </>
  ),
}));

export const BLENDER_ICON: SpriteArt = {
  id: 'kuvid-blender',
  size: 0,
  art: (
    <g strokeLinejoin="round">
      <path d="M23-28H37V-8L19 4" fill="none" stroke="#a3b0dd" strokeWidth={5} />
      <path d="M-26-36H26L16 18H-16Z" fill="#4df0d2" fillOpacity={0.18} stroke="#dfe6ff" strokeWidth={4} />
      <rect x={-30} y={-45} width={60} height={10} rx={4} fill="url(#kuvid-steel)" />
      <circle cx={-8} cy={-16} r={9} fill="url(#kuvid-gloss-alpha)" />
      <circle cx={10} cy={-20} r={6} fill="url(#kuvid-gloss-sigma)" />
      <circle cx={3} cy={3} r={9} fill="url(#kuvid-gloss-beta)" />
      <path d="M-19 18H19L27 45H-27Z" fill="url(#kuvid-armour)" />
      <circle cy={32} r={6} fill="#4df0d2" stroke={INK} strokeWidth={2} />
    </g>
  ),
};
