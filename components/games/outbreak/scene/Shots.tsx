import { memo, type ReactElement, type ReactNode } from 'react';
import { follow } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Shot as Flying, State } from '@/game/outbreak/state';
import { SIGNS } from '../art/pieces';
import { useEntities, useField } from '../hooks';
import { Figure } from './Figure';
import { lookOf, Projectile, tintOf } from './Projectile';

const selectShots = ({ shots }: State): Flying[] => shots;

const Shot = memo(function Shot({ shot }: { shot: Flying }): ReactElement {
  const field = useField();
  const look = lookOf(shot.atom);
  const flying = useMotion((pose) => follow(pose, field, shot));
  const trailing = useMotion((pose) => (pose.angle = (Math.atan2(shot.vx, -shot.vy) * 180) / Math.PI));
  return (
    <Sprite ref={flying}>
      <Sprite ref={trailing}>
        <Figure art={SIGNS.streak} y={54} tint={tintOf(look)} />
      </Sprite>
      <Projectile look={look} size={2 * field.state.tuning.atomRadius + 3} />
    </Sprite>
  );
});

export function Shots(): ReactNode {
  return useEntities(selectShots).map((shot) => <Shot key={shot.id} shot={shot} />);
}
