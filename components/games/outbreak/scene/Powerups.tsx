import { memo, type ReactElement, type ReactNode } from 'react';
import { follow, secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import type { Drop, State } from '@/game/outbreak/state';
import { CRYSTAL } from '../art/paints';
import { PIECES, SIGNS } from '../art/pieces';
import { useEntities, useField } from '../hooks';
import { Figure } from './Figure';
import { useBody } from './Molecule';

const selectPowerups = ({ powerups }: State): Drop[] => powerups;

const Powerup = memo(function Powerup({ drop }: { drop: Drop }): ReactElement {
  const field = useField();
  const falling = useBody(drop, (pose) => follow(pose, field, drop));
  const swaying = useMotion((pose) => (pose.angle = 12 * Math.sin(3 * secondsOf(field) + drop.id)));
  return (
    <Sprite ref={falling}>
      <Figure art={SIGNS.streak} angle={180} y={-54} tint={CRYSTAL} alpha={0.4} />
      <Figure ref={swaying} art={PIECES.powerup} />
    </Sprite>
  );
});

export function Powerups(): ReactNode {
  return useEntities(selectPowerups).map((drop) => <Powerup key={drop.id} drop={drop} />);
}
