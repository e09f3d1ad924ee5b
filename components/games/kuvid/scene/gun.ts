import { type Brush, WHITE } from '@/components/stage/sprite';
import { cos, type Point, sin } from '@/game/engine/math';
import { firstHit, targetsOf } from '@/game/kuvid/forecast';
import { RELOAD_TICKS, SIZE } from '@/game/kuvid/measures';
import { fly, shotFrom } from '@/game/kuvid/shots';
import type { Load } from '@/game/kuvid/state';
import { MARKS } from '../art/marks';
import { SHIELD, TINT } from '../art/palette';
import { ATOMS, POWERUPS } from '../art/pieces';
import { BARREL, BARREL_COILS, HULL, HULL_LIGHTS, WHEEL } from '../art/shooter';
import type { Moment } from './Layer';

/** More rings than this would hide the field; the panel counts them all. */
const MOST_RINGS = 8;
const WHEELS = [-0.195, -0.065, 0.065, 0.195];
const TRAIL_DOTS = 7;

function paintLoad(brush: Brush, { element, atom }: Load, { x, y }: Point, size: number): void {
  brush.draw(atom ? ATOMS[element] : POWERUPS[element], x, y, size);
  for (let ring = Math.min(MOST_RINGS, atom?.shields.length ?? 0); ring > 0; ring--) {
    brush.draw(MARKS.ring, x, y, size * (0.66 + 0.2 * ring), 0, 1 - ring * 0.07, SHIELD);
  }
}

export function paintShooter(brush: Brush, moment: Moment): void {
  const { state, unit } = moment;
  const { shooter, load } = state;
  const x = moment.x(shooter);
  const angle = moment.between(shooter.lastBarrel, shooter.barrel);
  const kick = (0.09 * Math.max(0, shooter.readyAt - state.tick)) / RELOAD_TICKS;
  const along = (units: number): Point => ({
    x: x + sin(angle) * units * unit,
    y: shooter.y - cos(angle) * units * unit,
  });
  const tint = load ? TINT[load.element] : 0x556090;
  const breech = along(-kick);

  brush.draw(BARREL, breech.x, breech.y, unit, angle);
  brush.draw(BARREL_COILS, breech.x, breech.y, unit, angle, 1, tint);
  brush.draw(HULL, x, shooter.y, unit);
  brush.draw(HULL_LIGHTS, x, shooter.y, unit, 0, 1, tint);
  for (const offset of WHEELS)
    brush.draw(WHEEL, x + offset * unit, shooter.y + 0.425 * unit, 0.115 * unit, (x / unit) * 700);
  if (load) paintLoad(brush, load, along(SIZE.barrel - kick), moment.size(0.33, 21));
}

export function paintShots(brush: Brush, moment: Moment): void {
  const size = moment.size(0.23, 14);
  const spacing = (0.055 * moment.unit) / moment.state.stride;
  for (const shot of moment.state.shots) {
    const [x, y] = [moment.x(shot), moment.y(shot)];
    for (let dot = 1; dot <= TRAIL_DOTS; dot++) {
      const fade = 1 - dot / (TRAIL_DOTS + 1);
      brush.draw(
        MARKS.dot,
        x - shot.vx * dot * spacing,
        y - shot.vy * dot * spacing,
        size * 0.5 * fade,
        0,
        0.5 * fade,
        TINT[shot.element],
      );
    }
    paintLoad(brush, shot, { x, y }, shot.atom ? size : size * 1.4);
  }
}

/** In L. */
const AIM_LINE = { gap: 0.17, length: 4.6 };

/** A dotted line along the barrel. When a shot would hit, it runs bright to that place and marks the target. */
export function paintAim(brush: Brush, moment: Moment): void {
  const { state, unit } = moment;
  const { load, shooter } = state;
  if (!load) return;
  const hit = firstHit(state, load, targetsOf(state, load));
  const tracer = shotFrom(state, load, moment.between(shooter.lastBarrel, shooter.barrel));
  const gap = moment.size(AIM_LINE.gap, 8);
  const leap = gap / Math.max(Math.hypot(tracer.vx, tracer.vy), 1e-6);
  const dots = hit ? hit.ticks / leap : (AIM_LINE.length * unit) / gap;
  const drift = moment.x(shooter) - shooter.x;
  for (let dot = 1; dot < Math.min(dots, 90); dot++) {
    fly(tracer, leap, unit);
    const alpha = hit ? 0.95 : 0.6 * (1 - dot / dots);
    brush.draw(
      MARKS.dot,
      tracer.x + drift,
      tracer.y,
      moment.size(hit ? 0.045 : 0.036, 2.4),
      0,
      alpha,
      TINT[load.element],
    );
  }
  if (!hit) return;
  brush.draw(MARKS.star, tracer.x + drift, tracer.y, moment.size(0.2, 11), 0, 0.9, TINT[load.element]);
  brush.draw(MARKS.ring, moment.x(hit.target), moment.y(hit.target), moment.size(0.62, 33), 0, 0.95, WHITE);
}
