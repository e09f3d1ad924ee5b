import { TICKS_PER_SECOND } from '../engine/definition';
import { cos, type Point, sin } from '../engine/math';
import type { Emit } from './commands';
import { SHIP } from './measures';
import type { Body, State } from './state';

/** The unit vector of degrees clockwise from straight up. */
export function directionOf(degrees: number): Point {
  return { x: 0 + sin(degrees), y: 0 - cos(degrees) };
}

export function glide(body: Body): void {
  body.lastX = body.x;
  body.lastY = body.y;
  body.x += body.vx;
  body.y += body.vy;
}

/** Keeps a square inside the world, and tells whether it met a wall. */
export function bounce(body: Body, size: number, { width, height }: State['world']): boolean {
  const half = size / 2;
  const outX = body.x < half || body.x > width - half;
  const outY = body.y < half || body.y > height - half;
  if (outX) {
    body.vx = body.x < half ? Math.abs(body.vx) : 0 - Math.abs(body.vx);
    body.x = body.x < half ? half : width - half;
  }
  if (outY) {
    body.vy = body.y < half ? Math.abs(body.vy) : 0 - Math.abs(body.vy);
    body.y = body.y < half ? half : height - half;
  }
  return outX || outY;
}

export function moveShip({ ship, world }: State, emit: Emit): void {
  glide(ship);
  ship.vx *= 1 - SHIP.drag / TICKS_PER_SECOND;
  ship.vy *= 1 - SHIP.drag / TICKS_PER_SECOND;
  const isFast = Math.abs(ship.vx) + Math.abs(ship.vy) > 1;
  if (bounce(ship, SHIP.size, world) && isFast) emit({ type: 'bounced', x: ship.x, y: ship.y });
}

/** Whether two squares overlap, whose sizes add up to `sizes`. */
export function overlaps(a: Point, b: Point, sizes: number): boolean {
  return Math.abs(a.x - b.x) < sizes / 2 && Math.abs(a.y - b.y) < sizes / 2;
}
