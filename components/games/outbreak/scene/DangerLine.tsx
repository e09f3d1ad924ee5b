import type { ReactElement } from 'react';
import { secondsOf } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { loomOf } from '@/game/outbreak/board';
import { FIELD, LINE } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { DANGER } from '../../elements/palette';
import { SIGNS } from '../art/pieces';
import { useField, useLive } from '../hooks';
import { Figure } from './Figure';

const PLACES = Array.from(
  { length: FIELD.width / SIGNS.dashes.span },
  (_, index) => (index + 0.5) * SIGNS.dashes.span,
);

const selectLine = ({ lattices, tuning }: State): { y?: number } =>
  lattices.some(({ part }) => part === null) ? { y: LINE + tuning.moleculeRadius } : {};

/** The line that lattices must not reach. It glows and beats as one comes near. */
export function DangerLine(): ReactElement | null {
  const field = useField();
  const { y } = useLive(selectLine);
  const glowing = useMotion((pose) => {
    const beat = prefersReducedMotion() ? 1 : 0.75 + 0.25 * Math.cos(2 * Math.PI * secondsOf(field));
    pose.alpha = Math.min(1, 1.5 * loomOf(field.state)) * beat;
  });
  if (y === undefined) return null;
  return (
    <Sprite y={y}>
      <Sprite ref={glowing}>
        {PLACES.map((x) => (
          <Figure key={x} art={SIGNS.alarm} x={x} />
        ))}
      </Sprite>
      {PLACES.map((x) => (
        <Figure key={x} art={SIGNS.dashes} x={x} tint={DANGER} alpha={0.55} />
      ))}
    </Sprite>
  );
}
