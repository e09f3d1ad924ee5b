import type { ReactElement } from 'react';
import { useSeat } from '@/components/shell/seat';
import type { Brush } from '@/components/stage/sprite';
import { Sprites } from '@/components/stage/Sprites';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import type { Body, State } from '@/game/kuvid/state';

/** The game as it is seen between two ticks. */
export interface Moment {
  state: State;
  seconds: number;
  /** L. */
  unit: number;
  between(last: number, now: number): number;
  x(body: Pick<Body, 'x' | 'lastX'>): number;
  y(body: Body): number;
  /** A size in L as field units, but never under some pixels on screen. */
  size(units: number, leastPixels: number): number;
}

/** The field across an upright phone. In a smaller one, such as a rival's, things shrink with it. */
const PHONE_SCALE = 0.28;

export function Layer({ paint }: { paint(brush: Brush, moment: Moment): void }): ReactElement {
  const seat = useSeat<State>();
  const paintNow = (brush: Brush): void => {
    const { state, blend } = seat;
    const between = (last: number, now: number): number => last + (now - last) * blend;
    paint(brush, {
      state,
      seconds: (state.tick + blend) / TICKS_PER_SECOND,
      unit: state.unit,
      between,
      x: (body) => between(body.lastX, body.x),
      y: (body) => between(body.lastY, body.y),
      size: (units, leastPixels) =>
        Math.max(units * state.unit, leastPixels / Math.max(brush.scale, PHONE_SCALE)),
    });
  };
  return <Sprites paint={paintNow} />;
}
