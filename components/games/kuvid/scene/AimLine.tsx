import type { ReactElement } from 'react';
import { between } from '@/components/stage/between-ticks';
import { Painter } from '@/components/stage/Painter';
import { type Paint, WHITE } from '@/components/stage/sprite-art';
import { firstHit, targetsOf } from '@/game/kuvid/forecast';
import { fly, shotFrom } from '@/game/kuvid/shots';
import { MARKS } from '../../elements/marks';
import { TINT } from '../../elements/palette';
import { useField } from '../hooks';
import { useSizes } from './use-sizes';

/** In L. */
const GAP = 0.17;
const LENGTH = 4.6;
const MOST_DOTS = 90;

/**
 * A dotted line along the barrel. When a shot would hit, it runs bright to that place and marks the target. Its dots
 * come and go with each frame, as particles do, so it is painted.
 */
export function AimLine(): ReactElement {
  const field = useField();
  const sizeOf = useSizes();
  const paint: Paint = (brush) => {
    const { state } = field;
    const { load, shooter, unit } = state;
    if (!load) return;
    const tint = TINT[load.element];
    const hit = firstHit(state, load, targetsOf(state, load));
    const tracer = shotFrom(state, load, between(field, shooter.lastBarrel, shooter.barrel));
    const gap = sizeOf(GAP, 8);
    const leap = gap / Math.max(Math.hypot(tracer.vx, tracer.vy), 1e-6);
    const dots = hit ? hit.ticks / leap : (LENGTH * unit) / gap;
    const drift = between(field, shooter.lastX, shooter.x) - shooter.x;
    const size = sizeOf(hit ? 0.045 : 0.036, 2.4);
    for (let dot = 1; dot < Math.min(dots, MOST_DOTS); dot++) {
      fly(tracer, leap, unit);
      brush.draw(MARKS.dot, tracer.x + drift, tracer.y, size, 0, hit ? 0.95 : 0.6 * (1 - dot / dots), tint);
    }
    if (!hit) return;
    const { x, y, lastX, lastY } = hit.target;
    brush.draw(MARKS.star, tracer.x + drift, tracer.y, sizeOf(0.2, 11), 0, 0.9, tint);
    brush.draw(
      MARKS.ring,
      between(field, lastX, x),
      between(field, lastY, y),
      sizeOf(0.5, 30),
      0,
      0.95,
      WHITE,
    );
  };
  return <Painter paint={paint} />;
}
