import { clamp, cos, sin } from '../engine/math';
import type { Emit, Objection } from './commands';
import { FIELD, LAST_BOUNCE, RELOAD_TICKS, SIZE } from './measures';
import { isJammed } from './race/hindrances';
import type { Load, Shot, State } from './state';
import { reload } from './stock';

/** The shot that would leave the gun at an angle. A muzzle that pokes through a wall fires from the wall. */
export function shotFrom(
  { shooter, unit, stride, nextId }: State,
  { element, atom }: Load,
  angle: number,
): Shot {
  const radius = (SIZE.atom * unit) / 2;
  const dx = sin(angle);
  const dy = 0 - cos(angle);
  const x = clamp(shooter.x + dx * SIZE.barrel * unit, radius, FIELD.width - radius);
  const y = shooter.y + dy * SIZE.barrel * unit;
  const speed = stride * (atom?.speed ?? 1);
  return {
    id: nextId,
    element,
    x,
    y,
    lastX: x,
    lastY: y,
    gone: false,
    atom,
    vx: dx * speed,
    vy: dy * speed,
    bounces: 0,
  };
}

export function fire(state: State, emit: Emit): Objection {
  const { load, shooter } = state;
  if (!load) return 'The gun is empty.';
  if (isJammed(state)) return 'The gun is jammed.';
  if (state.tick < shooter.readyAt) return 'The gun is reloading.';
  shooter.readyAt = state.tick + RELOAD_TICKS;
  state.shots.push(shotFrom(state, load, shooter.barrel));
  state.nextId++;
  if (load.atom) state.atomsFired++;
  reload(state);
  emit({ type: 'fired', element: load.element });
}

/** Moves a shot by some ticks, off the borders as off a mirror. */
export function fly(shot: Shot, ticks: number, unit: number): void {
  const radius = (SIZE.atom * unit) / 2;
  shot.x += shot.vx * ticks;
  shot.y += shot.vy * ticks;
  if (shot.x < radius || shot.x > FIELD.width - radius) {
    shot.x = 2 * (shot.vx < 0 ? radius : FIELD.width - radius) - shot.x;
    shot.vx = -shot.vx;
    shot.bounces++;
  }
  if (shot.y < radius) {
    shot.y = 2 * radius - shot.y;
    shot.vy = -shot.vy;
    shot.bounces++;
  }
  if (shot.bounces >= LAST_BOUNCE || shot.y + radius >= FIELD.height) shot.gone = true;
}

export function moveShots({ shots, unit }: State, emit: Emit): void {
  for (const shot of shots) {
    const { bounces } = shot;
    shot.lastX = shot.x;
    shot.lastY = shot.y;
    fly(shot, 1, unit);
    if (shot.bounces > bounces) emit({ type: 'bounced', element: shot.element, x: shot.x, y: shot.y });
  }
}
