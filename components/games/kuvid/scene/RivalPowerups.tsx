import type { ReactElement } from 'react';
import { between, secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { clamp } from '@/game/engine/math';
import { SIZE } from '@/game/kuvid/measures';
import { isDragged, isJammed } from '@/game/kuvid/race/hindrances';
import type { Crate as FallingCrate, Race, State } from '@/game/kuvid/state';
import { CRATES } from '../art/crates';
import { MARKS } from '../../elements/marks';
import { DANGER } from '../../elements/palette';
import { useEntities, useField, useLive } from '../hooks';
import { useDropSize, useSizes } from './use-sizes';

/** A crate's side, as a share of the art's box. */
const CRATE_FILL = 0.76;

const selectCrates = ({ race }: State): FallingCrate[] => race?.crates ?? [];
const selectWarnings = ({ race }: State): Race['warnings'] => race?.warnings ?? [];
const selectHindrances = (state: State): { jammed: boolean; dragged: boolean } => ({
  jammed: isJammed(state),
  dragged: isDragged(state),
});

function Crate({ crate }: { crate: FallingCrate }): ReactElement {
  const field = useField();
  const falling = useMotion((pose) => {
    pose.y = between(field, crate.y - field.state.stride, crate.y);
    pose.angle = 8 * Math.sin(secondsOf(field) * 3);
  });
  return <Sprite ref={falling} art={CRATES[crate.attack]} size={useDropSize(CRATE_FILL)} x={crate.x} />;
}

/** An attack that is about to strike, in a ring that closes on it. */
function Warning({ attack, at, size }: Race['warnings'][number] & { size: number }): ReactElement {
  const field = useField();
  const closing = useMotion(
    (pose) => (pose.scale = 1.3 + 2 * clamp((at - field.state.tick) / TICKS_PER_SECOND, 0, 1)),
  );
  return (
    <Sprite y={-1.1 * SIZE.shooterHeight * field.state.unit}>
      <Sprite ref={closing} art={MARKS.ring} size={size} tint={DANGER} />
      <Sprite art={CRATES[attack]} size={size} />
    </Sprite>
  );
}

/** Those on their way down, and the attacks that threaten or hold the shooter. */
export function RivalPowerups(): ReactElement {
  const field = useField();
  const crates = useEntities(selectCrates);
  const warnings = useEntities(selectWarnings);
  const { jammed, dragged } = useLive(selectHindrances);
  const sizeOf = useSizes();
  const size = sizeOf(0.36, 20);
  const onShooter = useMotion(
    (pose) => (pose.x = between(field, field.state.shooter.lastX, field.state.shooter.x)),
  );
  return (
    <>
      {crates.map((crate) => (
        <Crate key={crate.x} crate={crate} />
      ))}
      <Sprite ref={onShooter} y={field.state.shooter.y}>
        {warnings.map((warning, index) => (
          <Warning key={index} {...warning} size={size} />
        ))}
        {jammed && <Sprite art={CRATES.jam} size={size} />}
        {dragged &&
          [-1, 1].map((side) => (
            <Sprite key={side} art={CRATES.drag} size={0.85 * size} x={side * sizeOf(0.4)} y={sizeOf(0.32)} />
          ))}
      </Sprite>
    </>
  );
}
