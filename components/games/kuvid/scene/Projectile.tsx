import type { ReactElement } from 'react';
import { Sprite } from '@/components/stage/Sprite';
import type { Element } from '@/game/elements/elements';
import { MARKS } from '../../elements/marks';
import { SHIELD } from '../../elements/palette';
import { ATOMS, POWERUPS } from '../art/pieces';

/** More rings than this would hide the field; the panel counts them all. */
const MOST_RINGS = 8;

interface Props {
  element: Element;
  isAtom: boolean;
  shields: number;
  size: number;
}

/** An atom with a ring for each shield, or a powerup: on the gun, or in flight. */
export function Projectile({ element, isAtom, shields, size }: Props): ReactElement {
  const rings = Array.from({ length: Math.min(MOST_RINGS, shields) }, (_, index) => index + 1);
  return (
    <Sprite art={(isAtom ? ATOMS : POWERUPS)[element]} size={size}>
      {rings.map((ring) => (
        <Sprite
          key={ring}
          art={MARKS.ring}
          size={size * (0.66 + 0.2 * ring)}
          alpha={1 - ring * 0.07}
          tint={SHIELD}
        />
      ))}
    </Sprite>
  );
}
