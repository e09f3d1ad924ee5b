import type { ReactElement } from 'react';
import { between } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { clamp } from '@/game/engine/math';
import type { Element } from '@/game/elements/elements';
import { FIELD, RELOAD_TICKS, SHOOTER } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { MARKS } from '../../elements/marks';
import { Cannon, type CannonMotion } from '../../elements/Cannon';
import { GhostCannon } from '../../elements/GhostCannon';
import { ART_SCALE } from '../art/drawing';
import { GOLD } from '../art/paints';
import { BALLS, SIGNS } from '../art/pieces';
import { useField, useLive } from '../hooks';
import { artOf, Projectile, selectLoad, selectNext, tintOf } from './Projectile';

const selectGlow = ({ multiplier, tuning }: State): { isAtTop: boolean } => ({
  isAtTop: multiplier >= tuning.maxMultiplier,
});

const SHOWN_SPARES = 6;
const selectSupply = ({ shotsLeft, queue }: State): { left: number; known: string } => ({
  left: shotsLeft ?? Infinity,
  known: queue.join(' '),
});

/** Where shots are counted: the atoms after the next, with a blank for each that has yet to be drawn. */
function Spares(): ReactElement {
  const { left, known } = useLive(selectSupply);
  const elements = known.split(' ') as (Element | '')[];
  return (
    <Sprite x={24} y={FIELD.height - 34}>
      {Array.from({ length: left === Infinity ? 0 : clamp(left - 2, 0, SHOWN_SPARES) }, (_, index) => {
        const element = elements[index];
        return <Sprite key={index} art={element ? BALLS[element] : MARKS.ring} size={28} x={32 * index} />;
      })}
    </Sprite>
  );
}

/** The cannon, with the loaded atom at its muzzle and the next one in its breech. */
export function Shooter(): ReactElement {
  const field = useField();
  const load = useLive(selectLoad);
  const next = useLive(selectNext);
  const { isAtTop } = useLive(selectGlow);
  const { left } = useLive(selectSupply);
  const toReload = (): number => clamp((field.state.shooter.readyAt - field.state.tick) / RELOAD_TICKS, 0, 1);
  const motion: CannonMotion = {
    x: () => between(field, field.state.shooter.lastX, field.state.shooter.x),
    angle: () => field.controls.aimOf(field.state),
    kick: () => 0.12 * Math.max(0, 1 - (field.state.tick - field.state.shooter.firedAt) / 12),
  };
  const behind = useMotion((pose) => (pose.x = motion.x()));
  const before = useMotion((pose) => (pose.x = motion.x()));
  const reloading = useMotion((pose) => (pose.scale = 1 - 0.7 * toReload()));
  return (
    <>
      <Sprite ref={behind} y={SHOOTER.y + 20}>
        {isAtTop && <Sprite art={SIGNS.glow} size={230} tint={GOLD} alpha={0.6} />}
      </Sprite>
      <Spares />
      <GhostCannon y={SHOOTER.y} size={ART_SCALE} angleOf={({ shooter }: State) => shooter.aim} />
      <Cannon motion={motion} y={SHOOTER.y} size={ART_SCALE} tint={tintOf(load)}>
        <Sprite ref={reloading}>{left > 0 && <Projectile look={load} size={36} />}</Sprite>
      </Cannon>
      <Sprite ref={before} y={SHOOTER.y} art={MARKS.dot} size={32} tint={0x0a0c22}>
        {left > 1 && <Sprite art={artOf(next)} size={25} />}
      </Sprite>
    </>
  );
}
