import { TICKS_PER_SECOND } from '../engine/definition';
import { cos, distance, type Point, sin } from '../engine/math';
import type { Emit } from './commands';
import { dragAt, landmarkAt, pullAt } from './landmarks';
import { LARGEST_ENEMY, SHIP } from './measures';
import type { Body, State } from './state';

/** The unit vector of degrees clockwise from straight up. */
export function directionOf(degrees: number): Point {
  return { x: 0 + sin(degrees), y: 0 - cos(degrees) };
}

/** So far from the ship in a direction. What would lie beyond a wall goes as far to the other side. */
export function placeNearShip({ ship, world }: State, degrees: number, gap: number): Point {
  const way = directionOf(degrees);
  const inside = (from: number, offset: number, size: number): number =>
    from + offset < LARGEST_ENEMY || from + offset > size - LARGEST_ENEMY ? from - offset : from + offset;
  return { x: inside(ship.x, way.x * gap, world.width), y: inside(ship.y, way.y * gap, world.height) };
}

export function glide(body: Body): void {
  body.lastX = body.x;
  body.lastY = body.y;
  body.x += body.vx;
  body.y += body.vy;
}

/** Sets a body's velocity, given in pixels a second, straight at a point. A negative speed sends it away. */
export function headFor(body: Body, to: Point, speed: number): void {
  const share = speed / TICKS_PER_SECOND / (distance(body, to) || 1);
  body.vx = (to.x - body.x) * share;
  body.vy = (to.y - body.y) * share;
}

/** One tick of turning. */
type Turn = Record<'sin' | 'cos', number>;

export function turnOf(degreesASecond: number): Turn {
  return { sin: sin(degreesASecond / TICKS_PER_SECOND), cos: cos(degreesASecond / TICKS_PER_SECOND) };
}

/** For a body that goes at `speed` pixels a tick. */
export function turnToward(body: Body, target: Point, speed: number, most: Turn): void {
  const gap = distance(body, target);
  if (gap === 0) return;
  const x = (target.x - body.x) / gap;
  const y = (target.y - body.y) / gap;
  const { vx, vy } = body;
  if (vx * x + vy * y >= speed * most.cos) {
    body.vx = x * speed;
    body.vy = y * speed;
    return;
  }
  const turn = vx * y - vy * x < 0 ? -most.sin : most.sin;
  body.vx = vx * most.cos - vy * turn;
  body.vy = vy * most.cos + vx * turn;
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

export function moveShip(state: State, emit: Emit): void {
  const { ship, world } = state;
  glide(ship);
  const landmark = landmarkAt(state, ship);
  const [drag, pull] = [dragAt(landmark), pullAt(landmark, ship)];
  ship.vx = ship.vx * (1 - drag / TICKS_PER_SECOND) + pull.x;
  ship.vy = ship.vy * (1 - drag / TICKS_PER_SECOND) + pull.y;
  const isFast = Math.abs(ship.vx) + Math.abs(ship.vy) > 1;
  if (bounce(ship, SHIP.size, world) && isFast) emit({ type: 'bounced', x: ship.x, y: ship.y });
}

/** Whether two squares overlap, whose sizes add up to `sizes`. */
export function overlaps(a: Point, b: Point, sizes: number): boolean {
  return Math.abs(a.x - b.x) < sizes / 2 && Math.abs(a.y - b.y) < sizes / 2;
}
