import { TICKS_PER_SECOND } from '../engine/definition';
import { clamp, type Point } from '../engine/math';
import type { Objection } from './commands';
import { AIM_LIMIT, AIM_STEP, FIELD, SIZE, TURN_PER_SECOND } from './measures';
import { isDragged } from './race/hindrances';
import type { State } from './state';

export function turn({ shooter }: State, steps: number): Objection {
  const aim = clamp(shooter.aim + steps * AIM_STEP, -AIM_LIMIT, AIM_LIMIT);
  if (aim === shooter.aim && steps !== 0) return 'The gun turns no further.';
  shooter.aim = aim;
}

/** Degrees that the barrel turns in a tick. */
export function turnRate({ config }: State): number {
  return (TURN_PER_SECOND * config.pace) / 100 / TICKS_PER_SECOND;
}

export function moveShooter(state: State): void {
  const { shooter, unit } = state;
  const stride = isDragged(state) ? state.stride / 2 : state.stride;
  const half = (SIZE.shooterWidth * unit) / 2;
  const rate = turnRate(state);
  shooter.lastX = shooter.x;
  shooter.lastBarrel = shooter.barrel;
  shooter.x = clamp(shooter.x + shooter.direction * stride, half, FIELD.width - half);
  shooter.barrel = clamp(shooter.aim, shooter.barrel - rate, shooter.barrel + rate);
}

export function touchesShooter({ shooter, unit }: State, drop: Point): boolean {
  return (
    Math.abs(drop.y - shooter.y) <= ((SIZE.shooterHeight + SIZE.drop) * unit) / 2 &&
    Math.abs(drop.x - shooter.x) <= ((SIZE.shooterWidth + SIZE.drop) * unit) / 2
  );
}
