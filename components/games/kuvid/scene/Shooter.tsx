import type { ReactElement } from 'react';
import { between } from '@/components/stage/between-ticks';
import type { Element } from '@/game/elements/elements';
import { RELOAD_TICKS } from '@/game/kuvid/measures';
import type { State } from '@/game/kuvid/state';
import { TINT } from '../../elements/palette';
import { useField, useLive } from '../hooks';
import { Cannon, type CannonMotion } from '../../elements/Cannon';
import { GhostCannon } from '../../elements/GhostCannon';
import { Projectile } from './Projectile';
import { useSizes } from './use-sizes';

const UNLIT = 0x556090;

const selectLoad = ({ load }: State): { element?: Element; isAtom: boolean; shields: number } => ({
  element: load?.element,
  isAtom: Boolean(load?.atom),
  shields: load?.atom?.shields.length ?? 0,
});

export function Shooter(): ReactElement {
  const field = useField();
  const { element, ...load } = useLive(selectLoad);
  const sizeOf = useSizes();
  const motion: CannonMotion = {
    x: () => between(field, field.state.shooter.lastX, field.state.shooter.x),
    angle: () => between(field, field.state.shooter.lastBarrel, field.state.shooter.barrel),
    kick: () => (0.09 * Math.max(0, field.state.shooter.readyAt - field.state.tick)) / RELOAD_TICKS,
  };
  return (
    <>
      <GhostCannon
        y={field.state.shooter.y}
        size={sizeOf(1)}
        angleOf={({ shooter }: State) => shooter.barrel}
      />
      <Cannon
        motion={motion}
        y={field.state.shooter.y}
        size={sizeOf(1)}
        tint={element ? TINT[element] : UNLIT}
      >
        {element && <Projectile element={element} {...load} size={sizeOf(0.33, 21)} />}
      </Cannon>
    </>
  );
}
