import { WHITE } from '@/components/stage/sprite-art';
import type { Point } from '@/game/engine/math';
import { ENEMY_TINT, MARKS } from '../art';
import type { View } from './camera';

const MESH = 72;
const WALL_PIECE = 48;

export interface Ripple extends Point {
  /** The tick of its blast, and how far it heaves the mesh. */
  at: number;
  strength: number;
}

export const RIPPLE_TICKS = 45;

/** A mesh that blasts ripple through, and the walls. */
export function paintArena({ state, bounds, world, at, time }: View, ripples: readonly Ripple[]): void {
  const ship = at(state.ship);
  const { width, height } = state.world;
  const first = (middle: number, span: number): number =>
    Math.max(1, Math.floor((middle - span / 2) / MESH)) * MESH;
  for (
    let x = first(ship.x, bounds.width);
    x < Math.min(width, ship.x + bounds.width / 2 + MESH);
    x += MESH
  ) {
    for (
      let y = first(ship.y, bounds.height);
      y < Math.min(height, ship.y + bounds.height / 2 + MESH);
      y += MESH
    ) {
      let dx = 0;
      let dy = 0;
      for (const ripple of ripples) {
        const age = (time - ripple.at) / RIPPLE_TICKS;
        const gap = Math.hypot(x - ripple.x, y - ripple.y) || 1;
        const heave =
          age < 0 || age > 1
            ? 0
            : ripple.strength * (1 - age) * Math.max(0, 1 - Math.abs(gap - 380 * age) / 90);
        dx += ((x - ripple.x) / gap) * heave;
        dy += ((y - ripple.y) / gap) * heave;
      }
      world.draw(MARKS.cross, x + dx, y + dy, 34, 0, Math.min(1, 0.42 + Math.hypot(dx, dy) / 16), 0x4a55d8);
    }
  }
  for (let x = WALL_PIECE / 2; x < width; x += WALL_PIECE)
    for (const y of [0, height]) world.draw(MARKS.tube, x, y, WALL_PIECE, 90, 1, 0x8f9bff);
  for (let y = WALL_PIECE / 2; y < height; y += WALL_PIECE)
    for (const x of [0, width]) world.draw(MARKS.tube, x, y, WALL_PIECE, 0, 1, 0x8f9bff);
}

const MAP_WIDTH = 150;

export function paintMinimap({ state, screen }: View): void {
  const { world, ship, enemies } = state;
  const scale = (0.98 * MAP_WIDTH) / world.width;
  const left = 12;
  const top = 12;
  screen.draw(MARKS.map, left + (world.width * scale) / 2, top + (world.height * scale) / 2, MAP_WIDTH);
  for (const { x, y, kind } of enemies) {
    screen.draw(
      MARKS.square,
      left + x * scale,
      top + y * scale,
      kind === 'layer' ? 4 : 2.4,
      0,
      1,
      ENEMY_TINT[kind],
    );
  }
  screen.draw(MARKS.square, left + ship.x * scale, top + ship.y * scale, 5, 45, 1, WHITE);
}
