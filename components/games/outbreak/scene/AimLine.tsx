import type { ReactElement } from 'react';
import { between, secondsOf } from '@/components/stage/between-ticks';
import { Painter } from '@/components/stage/Painter';
import { type Brush, type Paint, WHITE } from '@/components/stage/sprite-art';
import { distance } from '@/game/engine/math';
import { type Forecast, forecast, obstaclesFor } from '@/game/outbreak/forecast';
import { spreadOf } from '@/game/outbreak/gun';
import { haulOf } from '@/game/outbreak/hits';
import { MARKS } from '../../elements/marks';
import { DANGER } from '../../elements/palette';
import { SIGNS } from '../art/pieces';
import { useField } from '../hooks';
import { lookOf, tintOf } from './Projectile';

const GAP = 24;
/** A line that hits nothing fades out over this length, and one to the side of a Theta shot over the shorter. */
const FADE = { main: 1300, side: 260 } as const;

function dots(brush: Brush, { legs, isHit }: Forecast, fade: number, march: number, tint: number): void {
  let flown = 0;
  let at = GAP + march;
  for (const [from, to] of legs) {
    const length = distance(from, to);
    for (; at < flown + length && (isHit || at < fade); at += GAP) {
      const share = (at - flown) / length;
      const alpha = isHit ? 1 : 0.7 * (1 - at / fade);
      brush.draw(
        MARKS.dot,
        from.x + (to.x - from.x) * share,
        from.y + (to.y - from.y) * share,
        isHit ? 7.5 : 6,
        0,
        alpha,
        tint,
      );
    }
    flown += length;
  }
}

/** Dots along the shot, through its first bank. It marks all that a hit would take, or what would stop the shot. */
export function AimLine(): ReactElement {
  const field = useField();
  const paint: Paint = (brush) => {
    const { state } = field;
    const { shooter, phase, ending } = state;
    if (phase !== 'playing' || ending) return;
    const atom = state.isPowerupLoaded ? null : state.loaded;
    const tint = tintOf(lookOf(atom));
    const obstacles = obstaclesFor(state, atom);
    const x = between(field, shooter.lastX, shooter.x);
    const aim = field.controls.aimOf(state);
    const seconds = secondsOf(field);
    const march = (60 * seconds) % GAP;
    for (const offset of spreadOf(state, atom))
      if (offset !== 0) dots(brush, forecast(state, [], x, aim + offset, 0), FADE.side, march, WHITE);

    const shot = forecast(state, obstacles, x, aim, 1);
    const { target, molecule, isHit, legs } = shot;
    dots(brush, shot, FADE.main, march, tint);
    const end = legs.at(-1)?.[1];
    if (!target || !end) return;
    if (!isHit) return brush.draw(SIGNS.cross, end.x, end.y, 22, 0, 0.9, DANGER);
    for (const body of molecule && atom ? haulOf(state, atom, molecule, legs.length > 1).taken : [target])
      brush.draw(
        SIGNS.sight,
        between(field, body.lastX, body.x),
        between(field, body.lastY, body.y),
        body === target ? 92 : 74,
        45 + 60 * seconds,
        body === target ? 1 : 0.6,
        WHITE,
      );
  };
  return <Painter paint={paint} />;
}
