import { memo, type ReactElement, useMemo } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { clamp } from '@/game/engine/math';
import { HANGING_TICKS } from '@/game/outbreak/lattice/motion';
import { FIELD } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { previewOf } from '@/game/outbreak/wave-preview';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { PIECES, SIGNS } from '../art/pieces';
import { useField, useLive } from '../hooks';
import { bondsAmong } from './bonds';
import { Figure } from './Figure';
import { Bond, Molecule } from './Molecule';

/** It shows once fewer molecules than this are left. */
const THIN_SKY = 14;
const HAZE = 0x8d9ad0;
/** Far off while a wave is played, and in its place once that is over. */
const FAR = { scale: 0.7, alpha: 0.3 };
const NEAR = { scale: 1, alpha: 0.6 };
const APPROACH_TICKS = 70;

/** A wave is still shown as it comes down on to its likeness. */
function selectComing(state: State): { wave: number; isSeen: boolean; isNear: boolean } {
  const { wave, phase, molecules, tuning, tick, phaseAt } = state;
  const isArriving = phase === 'playing' && tick - phaseAt < HANGING_TICKS;
  return {
    wave: isArriving ? wave : wave + 1,
    isSeen: (isArriving || molecules.length < THIN_SKY) && tuning.fogDepth === 0,
    isNear: isArriving || phase !== 'playing',
  };
}

function Hull({ sky }: { sky: State }): ReactElement[] {
  return (sky.boss?.parts ?? []).map(({ id, x, y, radius }) => (
    <Sprite key={id} art={SIGNS.distant} size={2 * radius} x={x} y={y} tint={HAZE} />
  ));
}

/** With no colour or shape of an element, so that no one takes it for a target. */
const Silhouette = memo(function Silhouette({ sky }: { sky: State }): ReactElement {
  return (
    <Sprite>
      <Hull sky={sky} />
      {[...sky.anchors, ...sky.molecules].map(({ id, x, y }) => (
        <Figure key={id} art={SIGNS.distant} x={x} y={y} tint={HAZE} />
      ))}
    </Sprite>
  );
});

const Likeness = memo(function Likeness({ sky }: { sky: State }): ReactElement {
  return (
    <Sprite>
      <Hull sky={sky} />
      {bondsAmong(sky.molecules).map((bond) => (
        <Bond key={`${bond.from.id} ${bond.to.id}`} {...bond} />
      ))}
      {sky.molecules.map(({ id, x, y, element, strain }) => (
        <Sprite key={id} x={x} y={y}>
          <Molecule element={element} strain={strain} isMatch={false} />
        </Sprite>
      ))}
      {sky.anchors.map(({ id, x, y }) => (
        <Figure key={id} art={PIECES.anchor} x={x} y={y} />
      ))}
    </Sprite>
  );
});

function Approaching({ wave, isNear }: { wave: number; isNear: boolean }): ReactElement {
  const field = useField();
  const sky = useMemo(() => previewOf(field.state, wave), [field, wave]);
  const approaching = useMotion((pose) => {
    const { phase, phaseAt, molecules } = field.state;
    const ticks = 60 * secondsOf(field) - phaseAt;
    const isMoving = phase === 'cleared' && !prefersReducedMotion();
    const nearness = isMoving ? clamp(ticks / APPROACH_TICKS, 0, 1) : Number(isNear);
    const far = FAR.alpha * clamp((THIN_SKY - molecules.length) / 4, 0, 1);
    const fading = field.state.wave === wave ? clamp(2 - (3 * ticks) / HANGING_TICKS, 0, 1) : 1;
    pose.scale = FAR.scale + nearness * (NEAR.scale - FAR.scale);
    pose.x = (FIELD.width * (1 - pose.scale)) / 2;
    pose.alpha = fading * (far + nearness * (NEAR.alpha - far));
  });
  return (
    <Sprite ref={approaching}>{sky && (isNear ? <Likeness sky={sky} /> : <Silhouette sky={sky} />)}</Sprite>
  );
}

/** The next wave looms as the sky empties, and can be read while an upgrade is picked for it. */
export function NextWave(): ReactElement | null {
  const { wave, isSeen, isNear } = useLive(selectComing);
  return isSeen ? <Approaching key={wave} wave={wave} isNear={isNear} /> : null;
}
