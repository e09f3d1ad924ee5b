import type { ReactElement, ReactNode, RefObject } from 'react';
import { follow, secondsOf } from '@/components/stage/between-ticks';
import type { Pose } from '@/components/stage/pose';
import { Sprite } from '@/components/stage/Sprite';
import { WHITE } from '@/components/stage/sprite-art';
import { useMotion } from '@/components/stage/use-frame';
import type { Element } from '@/game/elements/elements';
import type { Part as Body } from '@/game/outbreak/state';
import { MARKS } from '../../../elements/marks';
import { TINT } from '../../../elements/palette';
import { BALLS, SIGNS } from '../../art/pieces';
import { PART_RADIUS, SHIP_PARTS } from '../../art/ship-parts';
import { useField } from '../../hooks';
import { Figure } from '../Figure';

/** Of a ship: its parts, the first of which is its body, and the element of its weak points. */
export interface ShipProps {
  parts: readonly Body[];
  element: Element;
}

export function useOnPart(part: Body): RefObject<Pose | null> {
  const field = useField();
  return useMotion((pose) => follow(pose, field, part));
}

/** A throbbing ball, with a pip round it for each hit that it has yet to take. */
function WeakPoint({ element, hits }: { element: Element; hits: number }): ReactElement {
  const field = useField();
  const throbbing = useMotion((pose) => (pose.scale = 1 + 0.06 * Math.sin(6 * secondsOf(field))));
  return (
    <Sprite art={SIGNS.glow} size={130} tint={TINT[element]}>
      <Sprite ref={throbbing} art={BALLS[element]} size={50}>
        <Sprite art={MARKS.match} size={88} />
      </Sprite>
      {Array.from({ length: hits }, (_, index) => (
        <Sprite key={index} angle={180 + Math.min(24, 360 / hits) * (index - (hits - 1) / 2)}>
          <Sprite art={MARKS.dot} size={9} y={-31} tint={WHITE} />
        </Sprite>
      ))}
    </Sprite>
  );
}

interface Props {
  part: Body;
  element: Element;
  /** Of its weak point and armour, where they should not be as large as the part. */
  radius?: number;
  /** Its casing. */
  children: ReactNode;
}

/** A piece of a ship: shut, armoured, laid open, or wrecked. */
export function Part({ part, element, radius = part.radius, children }: Props): ReactElement {
  const { hits, armour, isWrecked } = part;
  return (
    <Sprite ref={useOnPart(part)}>
      {isWrecked ? <Figure art={SHIP_PARTS.wreck} /> : children}
      {hits > 0 && (
        <Sprite scale={radius / PART_RADIUS}>
          {armour > 0 ? <Figure art={SHIP_PARTS.armour} /> : <WeakPoint element={element} hits={hits} />}
        </Sprite>
      )}
    </Sprite>
  );
}

/** It watches the shooter, and swells as a beam charges. */
export function Eye({ part, y, scale }: { part: Body; y: number; scale: number }): ReactElement {
  const field = useField();
  const watching = useMotion((pose) => {
    const { shooter, boss } = field.state;
    pose.x = ((shooter.x - part.x) / 45) * scale;
    pose.scale += ((boss?.beam ? 1.3 : 1) * scale - pose.scale) * 0.2;
  });
  return <Figure ref={watching} art={SHIP_PARTS.eye} y={y} />;
}
