import type { Size } from '@/components/stage/sprite-art';
import type { Point } from '@/game/engine/math';
import { MARKS } from '../art';
import { degreesOf, type View } from './camera';

const SPACING = 60;
const REST_TINT = 0x4a55d8;
/** For each tick: the pull back to a knot's place, the pull of its neighbours, and what is kept of its speed and glow. */
const SPRING = { home: 0.012, neighbours: 0.035, speed: 0.94, glow: 0.955 };
/** A knot that glows less has no wires drawn. */
const LIT = 0.1;

interface Knot extends Point {
  vx: number;
  vy: number;
  glow: number;
  tint: number;
}

/** A net of springs under the field. Shots and blasts push it and light it up. Each knot's x and y are from its place. */
export class Mesh {
  private readonly rows: Knot[][];

  constructor({ width, height }: Size) {
    const knot = (): Knot => ({ x: 0, y: 0, vx: 0, vy: 0, glow: 0, tint: REST_TINT });
    this.rows = Array.from({ length: Math.ceil(height / SPACING) }, () =>
      Array.from({ length: Math.ceil(width / SPACING) }, knot),
    );
  }

  /** Visits the knots in a rectangle round a place. */
  private each(
    { x, y }: Point,
    reach: Point,
    visit: (knot: Knot, column: number, row: number) => void,
  ): void {
    for (let row = Math.floor((y - reach.y) / SPACING); row * SPACING < y + reach.y; row++)
      for (let column = Math.floor((x - reach.x) / SPACING); column * SPACING < x + reach.x; column++) {
        const knot = this.rows[row]?.[column];
        if (knot) visit(knot, column, row);
      }
  }

  push(from: Point, radius: number, force: number, glow: number, tint: number): void {
    this.each(from, { x: radius, y: radius }, (knot, column, row) => {
      const dx = (column + 0.5) * SPACING - from.x;
      const dy = (row + 0.5) * SPACING - from.y;
      const gap = Math.hypot(dx, dy) || 1;
      const share = Math.max(0, 1 - gap / radius);
      knot.vx += (dx / gap) * force * share;
      knot.vy += (dy / gap) * force * share;
      if (glow * share > knot.glow) [knot.glow, knot.tint] = [glow * share, tint];
    });
  }

  /** Only the knots in sight, and a few beyond, move. */
  advance(ticks: number, { camera, bounds }: View): void {
    const reach = { x: bounds.width / 2 + 3 * SPACING, y: bounds.height / 2 + 3 * SPACING };
    const { rows } = this;
    for (let count = 0; count < ticks; count++) {
      this.each(camera, reach, (knot, column, row) => {
        const left = rows[row]?.[column - 1] ?? knot;
        const right = rows[row]?.[column + 1] ?? knot;
        const up = rows[row - 1]?.[column] ?? knot;
        const down = rows[row + 1]?.[column] ?? knot;
        knot.vx += SPRING.neighbours * (left.x + right.x + up.x + down.x - 4 * knot.x) - SPRING.home * knot.x;
        knot.vy += SPRING.neighbours * (left.y + right.y + up.y + down.y - 4 * knot.y) - SPRING.home * knot.y;
      });
      // All are pulled before any moves. Otherwise a wave grows as it travels.
      this.each(camera, reach, (knot) => {
        knot.x += knot.vx *= SPRING.speed;
        knot.y += knot.vy *= SPRING.speed;
        knot.glow *= SPRING.glow;
      });
    }
  }

  paint({ camera, bounds, world }: View): void {
    const reach = { x: bounds.width / 2 + SPACING / 2, y: bounds.height / 2 + SPACING / 2 };
    this.each(camera, reach, (knot, column, row) => {
      const x = (column + 0.5) * SPACING + knot.x;
      const y = (row + 0.5) * SPACING + knot.y;
      const wire = (other: Knot | undefined, right: number, down: number): void => {
        if (!other || other.glow + knot.glow < 2 * LIT) return;
        const [dx, dy] = [right + other.x - knot.x, down + other.y - knot.y];
        const alpha = Math.min(0.55, (other.glow + knot.glow) / 2 - LIT);
        const { tint } = other.glow > knot.glow ? other : knot;
        world.draw(MARKS.wire, x + dx / 2, y + dy / 2, Math.hypot(dx, dy), degreesOf(dx, dy), alpha, tint);
      };
      wire(this.rows[row]?.[column + 1], SPACING, 0);
      wire(this.rows[row + 1]?.[column], 0, SPACING);
      world.draw(MARKS.cross, x, y, 26, 0, 0.5 + knot.glow / 2, knot.glow > 2 * LIT ? knot.tint : REST_TINT);
    });
  }
}
