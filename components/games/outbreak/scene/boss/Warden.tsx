import type { ReactElement } from 'react';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Part as Body } from '@/game/outbreak/state';
import { WARDEN } from '../../art/warden';
import { Figure } from '../Figure';
import { Eye, Part, type ShipProps, useOnPart } from './Part';

const bearing = (from: Body, to: Body): number => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

function Pod({ hub, pod }: { hub: Body; pod: Body }): ReactElement {
  return <Figure ref={useMotion((pose) => (pose.angle = bearing(hub, pod)))} art={WARDEN.pod} />;
}

export function Warden({ parts, element }: ShipProps): ReactElement {
  const [hub, first, ...others] = parts as [Body, Body, ...Body[]];
  const wheeling = useMotion((pose) => (pose.angle = bearing(hub, first)));
  const grinding = useMotion((pose) => (pose.angle = -bearing(hub, first)));
  return (
    <>
      <Sprite ref={useOnPart(hub)}>
        <Figure ref={wheeling} art={WARDEN.wheel} />
      </Sprite>
      <Part part={hub} element={element} radius={56}>
        <Figure ref={grinding} art={WARDEN.gear} />
        <Figure art={WARDEN.socket} />
        <Eye part={hub} y={4} scale={1} />
      </Part>
      {[first, ...others].map((pod) => (
        <Part key={pod.id} part={pod} element={element}>
          <Pod hub={hub} pod={pod} />
        </Part>
      ))}
    </>
  );
}
