import type { ReactElement, RefObject } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import type { Pose } from '@/components/stage/pose';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Part as Body } from '@/game/outbreak/state';
import { SERPENT } from '../../art/serpent';
import { PART_RADIUS } from '../../art/ship-parts';
import { useField } from '../../hooks';
import { Figure } from '../Figure';
import { Part, type ShipProps } from './Part';

/** Turns a piece to lie along the line from one part to another. */
function useHeading(from: Body, to: Body): RefObject<Pose | null> {
  return useMotion((pose) => (pose.angle = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI));
}

function Segment({ part, ahead }: { part: Body; ahead: Body }): ReactElement {
  return <Figure ref={useHeading(part, ahead)} art={SERPENT.segment} scale={part.radius / PART_RADIUS} />;
}

function Fang({ side }: { side: -1 | 1 }): ReactElement {
  const field = useField();
  const biting = useMotion(
    (pose) => (pose.angle = side * (field.state.boss?.beam ? 38 : 8 + 12 * Math.sin(4 * secondsOf(field)))),
  );
  return <Figure ref={biting} art={side < 0 ? SERPENT.leftFang : SERPENT.fang} x={24 * side} y={-36} />;
}

export function Serpent({ parts, element }: ShipProps): ReactElement {
  const [head, ...tail] = parts as [Body, Body, ...Body[]];
  return (
    <>
      {tail
        .map((part, index) => (
          <Part key={part.id} part={part} element={element}>
            <Segment part={part} ahead={parts[index] as Body} />
          </Part>
        ))
        .reverse()}
      <Part part={head} element={element} radius={34}>
        <Sprite ref={useHeading(tail[0], head)}>
          <Fang side={-1} />
          <Fang side={1} />
          <Figure art={SERPENT.head} />
        </Sprite>
      </Part>
    </>
  );
}
