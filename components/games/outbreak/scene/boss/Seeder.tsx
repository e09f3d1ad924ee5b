import type { ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Part as Body } from '@/game/outbreak/state';
import { SEEDER } from '../../art/seeder';
import { PART_RADIUS } from '../../art/ship-parts';
import { useField } from '../../hooks';
import { Figure } from '../Figure';
import { Eye, Part, type ShipProps, useOnPart } from './Part';

/** Its body and wings are one hull. The parts after them hang below. */
const HULL_PARTS = 3;

function Tendril({ x, body }: { x: number; body: Body }): ReactElement {
  const field = useField();
  const trailing = useMotion(
    (pose) => (pose.angle = 14 * (body.x - body.lastX) + 8 * Math.sin(2.4 * secondsOf(field) + x)),
  );
  return <Figure ref={trailing} art={SEEDER.tendril} x={x} y={44} />;
}

export function Seeder({ parts, element }: ShipProps): ReactElement {
  const body = parts[0] as Body;
  return (
    <>
      <Sprite ref={useOnPart(body)}>
        {[-84, -56, 56, 84].map((x) => (
          <Tendril key={x} x={x} body={body} />
        ))}
        <Figure art={SEEDER.hull} />
        <Eye part={body} y={9} scale={0.9} />
      </Sprite>
      {parts.slice(HULL_PARTS).map((part) => (
        <Part key={part.id} part={part} element={element}>
          <Figure art={SEEDER.pod} scale={part.radius / PART_RADIUS} />
        </Part>
      ))}
    </>
  );
}
