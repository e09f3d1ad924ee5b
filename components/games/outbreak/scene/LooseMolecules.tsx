import type { ReactElement, ReactNode } from 'react';
import { follow, secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import type { Molecule as Body, State } from '@/game/outbreak/state';
import { useEntities, useField } from '../hooks';
import { bondsAmong } from './bonds';
import { Bond, Molecule, useBody } from './Molecule';
import { useMatcher } from './Projectile';

const selectLoose = ({ molecules }: State): Body[] => molecules.filter(({ cell }) => !cell);

function Falling({ body, tilt, children }: { body: Body; tilt: number; children: ReactNode }): ReactElement {
  const field = useField();
  const falling = useBody(body, (pose) => {
    follow(pose, field, body);
    pose.angle = tilt * Math.sin(2 * secondsOf(field) + body.id);
  });
  return <Sprite ref={falling}>{children}</Sprite>;
}

export function LooseMolecules(): ReactElement {
  const molecules = useEntities(selectLoose);
  const isMatch = useMatcher();
  return (
    <>
      <Sprite>
        {bondsAmong(molecules).map(({ from, to, element }) => (
          <Falling key={`${from.id} ${to.id}`} body={from} tilt={0}>
            <Bond from={{ x: 0, y: 0 }} to={{ x: to.x - from.x, y: to.y - from.y }} element={element} />
          </Falling>
        ))}
      </Sprite>
      <Sprite>
        {molecules.map((body) => (
          <Falling key={body.id} body={body} tilt={18}>
            <Molecule element={body.element} strain={body.strain} isMatch={isMatch(body)} />
          </Falling>
        ))}
      </Sprite>
    </>
  );
}
