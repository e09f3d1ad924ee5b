import { memo, type ReactElement, type ReactNode } from 'react';
import { follow, secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { clamp } from '@/game/engine/math';
import { GROUND, RADIUS } from '@/game/outbreak/measures';
import type { Drop, State } from '@/game/outbreak/state';
import { MARKS } from '../../elements/marks';
import { CRYSTAL } from '../art/paints';
import { PIECES } from '../art/pieces';
import { useEntities, useField, useLive } from '../hooks';
import { Figure } from './Figure';
import { useBody } from './Molecule';
import { selectLoad } from './Projectile';

/** A blast zone shows from this far above the ground. */
const WARNING_HEIGHT = 420;

const selectBlockers = ({ blockers }: State): Drop[] => blockers;

/** `isTarget`: whether a powerup is on the gun. */
const Blocker = memo(function Blocker({ drop, isTarget }: { drop: Drop; isTarget: boolean }): ReactElement {
  const field = useField();
  const falling = useBody(drop, (pose) => follow(pose, field, drop));
  const turning = useMotion((pose) => (pose.angle = 70 * secondsOf(field)));
  const warning = useMotion(
    (pose) => (pose.alpha = drop.gone ? 0 : clamp(2 * (1 - (GROUND - drop.y) / WARNING_HEIGHT), 0, 1)),
  );
  return (
    <>
      <Sprite ref={warning} art={MARKS.blastZone} size={2.04 * RADIUS.blast} x={drop.x} y={GROUND + 34} />
      <Sprite ref={falling}>
        <Figure ref={turning} art={PIECES.blocker}>
          {isTarget && <Sprite art={MARKS.match} size={96} tint={CRYSTAL} />}
        </Figure>
      </Sprite>
    </>
  );
});

export function Blockers(): ReactNode {
  const { kind } = useLive(selectLoad);
  return useEntities(selectBlockers).map((drop) => (
    <Blocker key={drop.id} drop={drop} isTarget={kind === 'powerup'} />
  ));
}
