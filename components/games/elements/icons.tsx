import { cssColour, type SpriteArt } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { type Shield, SHIELDS } from '@/game/elements/elements';
import { Letter } from './Letter';
import { INK, SHIELD } from './palette';

/** Each is told by its outline: a spearhead that pierces, a sight that homes, a fork that splits, and a bolt that arcs. */
const OUTLINES: Record<Shield, string> = {
  eta: 'M0-47 33 10 14 45H-14L-33 10Z',
  lota: 'M-7-34V-46H7V-34A35 35 0 0 1 34-7H46V7H34A35 35 0 0 1 7 34V46H-7V34A35 35 0 0 1-34 7H-46V-7H-34A35 35 0 0 1-7-34Z',
  theta: 'M-44-38-17-22 0-46 17-22 44-38 32 14Q24 34 0 45-24 34-32 14Z',
  zeta: 'M-16-45H40L24-12H44L-14 47-8 26H-40Z',
};

export const SHIELD_ICONS = recordOf(SHIELDS, (shield): SpriteArt => ({
  id: `kuvid-shield-${shield}`,
  size: 0,
  art: (
    <>
      <path
        d={OUTLINES[shield]}
        fill="#3d3196"
        stroke={cssColour(SHIELD)}
        strokeWidth={5}
        strokeLinejoin="round"
      />
      <Letter of={shield} size={38} colour="#fff" />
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
