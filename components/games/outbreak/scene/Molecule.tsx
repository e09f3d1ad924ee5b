import { memo, type ReactElement, type RefObject } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import type { Pose } from '@/components/stage/pose';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { clamp, type Point } from '@/game/engine/math';
import type { Element } from '@/game/elements/elements';
import { mutationOf } from '@/game/outbreak/lattice/growth';
import type { Body } from '@/game/outbreak/state';
import type { Strain } from '@/game/outbreak/strains';
import { BASE_TUNING } from '@/game/outbreak/tuning';
import { TINT } from '../../elements/palette';
import { layersOf } from '../art/molecules';
import { AURAS, BALLS, PIECES } from '../art/pieces';
import { useField } from '../hooks';
import { Figure } from './Figure';

const MIXED_BOND = 0x7882b4;

/** How much of a body shows through the fog. One that is gone is hidden, since React takes it away a moment later. */
function visibilityOf({ gone, y }: Body, fogDepth: number): number {
  return gone ? 0 : fogDepth > 0 ? clamp((y - fogDepth + 20) / 40, 0, 1) : 1;
}

/** Keeps a sprite hidden with a body, and lets `move` do the rest. */
export function useBody(body: Body, move?: (pose: Pose) => void): RefObject<Pose | null> {
  const field = useField();
  return useMotion((pose) => {
    move?.(pose);
    pose.alpha = visibilityOf(body, field.state.tuning.fogDepth);
  });
}

function Throbbing({ children }: { children: ReactElement[] }): ReactElement {
  const field = useField();
  const beating = useMotion((pose) => (pose.scale = 1 + 0.07 * Math.sin(7 * secondsOf(field))));
  return <Sprite ref={beating}>{children}</Sprite>;
}

interface Props {
  element: Element;
  strain: Strain;
  /** Whether the loaded atom can take it. */
  isMatch: boolean;
}

/** A mutating one wears a small ball of the element that it will have next. */
export const Molecule = memo(function Molecule({ element, strain, isMatch }: Props): ReactElement {
  const { tuning, elements } = useField().state;
  const layers = layersOf({ element, strain }).map(([art, size]) => (
    <Sprite key={art.id} art={art} size={size} />
  ));
  const throbs = strain === 'volatile' || strain === 'spreading' || strain === 'captive';
  return (
    <Sprite scale={tuning.moleculeRadius / BASE_TUNING.moleculeRadius}>
      {isMatch && strain !== 'inert' && <Figure art={AURAS[element]} />}
      {throbs ? <Throbbing>{layers}</Throbbing> : layers}
      {strain === 'mutating' && (
        <Sprite art={BALLS[mutationOf(elements, element)]} size={20} x={19} y={-19} />
      )}
    </Sprite>
  );
});

/** A bond that a hit would run along is thick, and in its element's colour. */
export function Bond({ from, to, element }: { from: Point; to: Point; element?: Element }): ReactElement {
  return (
    <Figure
      art={element ? PIECES.bond : PIECES.link}
      x={(from.x + to.x) / 2}
      y={(from.y + to.y) / 2}
      angle={(Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI}
      tint={element ? TINT[element] : MIXED_BOND}
    />
  );
}
