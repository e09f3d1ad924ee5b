import type { ReactNode } from 'react';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { type Attack, ATTACKS } from '@/game/kuvid/race/kinds';
import { INK } from '../../elements/palette';

const EMBLEMS: Record<Attack, ReactNode> = {
  // A padlock, a weight and a falling rock.
  jam: (
    <>
      <path d="M-10-3V-11A10 10 0 0 1 10-11V-3" fill="none" stroke={INK} strokeWidth={6} />
      <rect x={-17} y={-4} width={34} height={26} rx={4} />
      <rect x={-2.5} y={3} width={5} height={12} rx={2.5} fill="#fff" />
    </>
  ),
  drag: (
    <>
      <circle cy={-15} r={7} fill="none" stroke={INK} strokeWidth={5} />
      <path d="M-13-8H13L22 21H-22Z" />
    </>
  ),
  meteor: (
    <>
      <circle cx={-8} cy={8} r={13} />
      <path
        d="M-15-8 0-21M0-1 20-21M8 14 21 0"
        fill="none"
        stroke={INK}
        strokeWidth={5}
        strokeLinecap="round"
      />
    </>
  ),
};

/** Rival powerups are white and square, which nothing of an element is. */
export const CRATES = recordOf(ATTACKS, (attack): SpriteArt => ({
  id: `kuvid-crate-${attack}`,
  size: 0.5,
  art: (
    <>
      <rect x={-47} y={-47} width={94} height={94} rx={26} fill="#c3b4ff" opacity={0.22} />
      <rect x={-35} y={-35} width={70} height={70} rx={15} fill="#f3efff" stroke="#9a82ff" strokeWidth={6} />
      <g fill={INK}>{EMBLEMS[attack]}</g>
    </>
  ),
}));
